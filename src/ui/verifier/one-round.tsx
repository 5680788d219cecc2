import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Outcome } from '../../core/play.ts';
import type { GameRule } from '../../core/rules.ts';
import { resultText } from '../../formats/csv-writer.ts';
import { Comparison } from '../shared/comparison.tsx';
import { Board } from '../shared/drawings/board.tsx';
import { unshared } from '../shared/drawings/drawing.ts';
import { OutcomeDrawing } from '../shared/drawings/outcome-drawing.tsx';
import { type MessageKey, t } from '../shared/t.ts';
import type { Assessment } from './assess.ts';
import { TextField } from './field.tsx';
import { rulesOf } from './form.ts';
import { bound } from './round-form.tsx';
import { type FormProps, SettingFields } from './setting-fields.tsx';

const HINTS: Partial<Record<keyof Outcome, MessageKey>> = {
  roll: 'verifierHintRoll',
  result: 'verifierHintLimbo',
  mines: 'verifierHintMines',
  drawn: 'verifierHintKeno',
  path: 'verifierHintPlinko',
  segment: 'verifierHintSegment',
  cards: 'verifierHintCards',
  rows: 'verifierHintTower',
};

export function resultHint({ result }: GameRule, firstTile = 0): string | undefined {
  const key = HINTS[result];
  return key && t(key, firstTile);
}

type Props = FormProps & { assessment: Assessment };

/** The board on which the player marks the casino's mines, beside the one that the seeds give. */
function Boards({ form, change, assessment: { rounds, checks, status } }: Props) {
  const { params } = rounds[0];
  const board = rulesOf(form).rule.board(params);
  const marked = (form.shown.match(/\d+/g) ?? []).map(Number);
  const dealt = checks[0]?.dealt;
  const differs = status === 'outcome-mismatch';
  const toggle = (tile: number) =>
    change({
      shown: (marked.includes(tile) ? marked.filter((other) => other !== tile) : [...marked, tile]).join(' '),
    });
  const shape = { tiles: board?.tiles, firstTile: board?.first };
  return (
    <div class="comparison comparison-sides">
      <figure>
        <figcaption>{t('compareShown')}</figcaption>
        <div class="comparison-picture">
          <Board
            {...shape}
            mines={marked}
            differences={differs ? unshared(marked, dealt?.mines) : []}
            onToggle={toggle}
          />
        </div>
      </figure>
      <figure>
        <figcaption>{t('compareDealt')}</figcaption>
        <div class="comparison-picture">
          {dealt ? (
            <OutcomeDrawing
              game={form.game}
              params={params}
              outcome={dealt}
              firstTile={board?.first}
              against={differs ? { mines: marked } : undefined}
            />
          ) : (
            <p class="muted">{t('compareNotDealt')}</p>
          )}
        </div>
      </figure>
    </div>
  );
}

function Pictures(props: Props) {
  const { form, assessment } = props;
  const { params, outcome } = assessment.rounds[0];
  const [check] = assessment.checks;
  if (rulesOf(form).rule.result === 'mines') return <Boards {...props} />;
  if (outcome) {
    const fits = check?.dealt && check.state === 'match';
    return <Comparison game={form.game} params={params} shown={outcome} dealt={check?.dealt} fits={fits} />;
  }
  if (!check?.dealt) return null;
  return (
    <div class="comparison comparison-sides">
      <figure>
        <figcaption>{t('compareDealt')}</figcaption>
        <div class="comparison-picture">
          <OutcomeDrawing game={form.game} params={params} outcome={check.dealt} />
        </div>
      </figure>
    </div>
  );
}

/** The answer, its child, comes below the board and the field, so that they stay put when its words change. */
export function OneRound({ children, ...props }: Props & { children: ComponentChildren }) {
  const { form, assessment } = props;
  const { rule } = rulesOf(form);
  const dealt = assessment.checks[0]?.dealt;
  // A pasted payout opens its fields, and clearing one must not close them under the cursor.
  const hadPayout = useRef(false);
  hadPayout.current ||= form.payout !== '';
  return (
    <>
      <TextField
        {...bound(props, 'shown')}
        label={t('verifierShown')}
        hint={resultHint(rule, rule.board(assessment.rounds[0].params)?.first)}
      />
      <Pictures {...props} />
      {dealt && (
        <p class="small">
          <span class="muted">{t('verifierDealtAsText')}</span> <code data-dealt>{resultText(dealt)}</code>
        </p>
      )}
      {children}
      {rule.payout && (
        <details open={hadPayout.current}>
          <summary>{t('verifierCheckPayout')}</summary>
          <div class="verifier-pair">
            <SettingFields {...props} decides="payout" />
            <TextField {...bound(props, 'amount')} label={t('commonAmount')} keyboard="decimal" />
            <TextField {...bound(props, 'payout')} label={t('commonPayout')} keyboard="decimal" />
          </div>
        </details>
      )}
    </>
  );
}
