import type { ComponentChildren } from 'preact';
import { resultText } from '../../core/games/catalogue.ts';
import type { Outcome } from '../../core/play.ts';
import { resultHint } from '../../words/names.ts';
import { t } from '../../words/t.ts';
import { VerdictBadge } from '../shared/badge.tsx';
import { TextField } from '../shared/field.tsx';
import { Table } from '../shared/table.tsx';
import type { Assessment } from './assess.ts';
import { rulesOf } from './form.ts';
import { ResultCell } from './result-cell.tsx';
import { bound } from './round-form.tsx';
import type { FormProps } from './setting-fields.tsx';

function dealtText(game: string, dealt: Outcome | undefined): string | undefined {
  return dealt?.path ? t('verifierSlotAndPath', dealt.slot ?? 0, dealt.path) : resultText(game, dealt);
}

export function RoundRange({
  children,
  ...props
}: FormProps & { assessment: Assessment; children: ComponentChildren }) {
  const { form, change, assessment } = props;
  const { rounds, checks } = assessment;
  const { rule } = rulesOf(form);
  const compared = rounds.some(({ outcome }) => outcome);
  const hint = [t('verifierShownLinesHint'), resultHint(form.game, rule.board(rounds[0].params)?.first)];
  return (
    <>
      <TextField {...bound(props, 'shownLines')} label={t('verifierShown')} lines={3} hint={hint.join(' ')} />
      {children}
      {checks[0]?.dealt && (
        <div class="verifier-rounds">
          <Table
            label={t('verifierRangeTable')}
            headings={[
              'commonNonce',
              compared && 'compareShown',
              'compareDealt',
              compared && 'verifierVerdict',
            ]}
          >
            {rounds.map(({ nonce, outcome }, place) => {
              const check = checks[place];
              const open = () =>
                change({ nonce: String(nonce), lastNonce: '', shown: resultText(form.game, outcome) ?? '' });
              return (
                <tr key={nonce} data-nonce={nonce}>
                  <th scope="row">
                    <button
                      type="button"
                      class="button quiet small"
                      aria-label={t('verifierOpenNonce', String(nonce))}
                      onClick={open}
                    >
                      {nonce}
                    </button>
                  </th>
                  {compared && <ResultCell text={resultText(form.game, outcome)} />}
                  <ResultCell text={dealtText(form.game, check?.dealt)} />
                  {compared && <td>{outcome && check && <VerdictBadge verdict={check.verdict} />}</td>}
                </tr>
              );
            })}
          </Table>
        </div>
      )}
    </>
  );
}
