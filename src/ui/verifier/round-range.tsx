import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { RoundCheck } from '../../core/check-round.ts';
import type { Outcome } from '../../core/play.ts';
import { printedResult } from '../../formats/printed-result.ts';
import { resultHint } from '../../words/names.ts';
import { plural, t } from '../../words/t.ts';
import { VerdictBadge } from '../shared/badge.tsx';
import { TextField } from '../shared/field.tsx';
import { Icon } from '../shared/icon.tsx';
import { Table } from '../shared/table.tsx';
import { type Assessment, openedPlace } from './assess.ts';
import { resultTest } from './find-result.ts';
import { type Form, rulesOf } from './form.ts';
import { ResultCell } from './result-cell.tsx';
import { bound } from './round-form.tsx';
import { DealtText, RoundPicture } from './round-picture.tsx';
import type { FormProps } from './setting-fields.tsx';

type Props = FormProps & { assessment: Assessment };

function dealtText(form: Form, dealt: Outcome | undefined): string | undefined {
  return dealt?.path ? t('verifierSlotAndPath', dealt.slot ?? 0, dealt.path) : printedResult(form, dealt);
}

/** While the answer is in doubt, no row accuses either. */
function RowVerdict({ check, assessment }: { check: RoundCheck; assessment: Assessment }) {
  if (check.verdict !== 'mismatch' || assessment.accuses) return <VerdictBadge verdict={check.verdict} />;
  return (
    <span class="badge tone-warning">
      <Icon name="warning" />
      {t('verifierDiffers')}
    </span>
  );
}

function RangeTable(props: Props) {
  const { form, change, assessment } = props;
  const table = useRef<HTMLDivElement>(null);
  const all = assessment.rounds.map((round, place) => ({ ...round, check: assessment.checks[place] }));
  const isSought = resultTest(form);
  const isList = Array.isArray(all[0]?.check?.dealt?.[rulesOf(form).rule.result]);
  const isSearching = form.sought.trim() !== '';
  const rows = isSearching ? all.filter(({ check }) => isSought(check?.dealt ?? {})) : all;
  const compared = all.some(({ outcome }) => outcome);
  const failing = all.filter(({ outcome, check }) => outcome && check?.state !== 'match');
  const open = (nonce?: number) => change({ opened: String(nonce) });

  function jump() {
    const after = form.opened === '' ? -1 : Number(form.opened);
    const { nonce } = failing.find(({ nonce = 0 }) => nonce > after) ?? failing[0] ?? {};
    change({ opened: String(nonce), sought: '' });
    // The search may have hidden the row until the table is drawn again.
    requestAnimationFrame(() => {
      const row = table.current?.querySelector<HTMLElement>(`[data-nonce="${nonce}"]`);
      row?.closest('.table-scroll')?.scrollTo({ top: row.offsetTop - 3 * row.offsetHeight });
      row?.scrollIntoView({ block: 'nearest' });
    });
  }

  return (
    <>
      <div class="verifier-find" aria-live="polite">
        <TextField
          {...bound(props, 'sought')}
          label={t('verifierFind')}
          hint={
            isSearching
              ? plural('verifierFound', rows.length, all.length)
              : t(isList ? 'verifierFindInListHint' : 'verifierFindHint')
          }
        />
        {failing.length > 0 && (
          <button type="button" class="button verifier-jump" data-action="next-mismatch" onClick={jump}>
            {t('verifierNextMismatch')}
          </button>
        )}
      </div>
      {rows.length > 0 && (
        <div class="verifier-rounds verifier-range" ref={table}>
          <Table
            label={t('verifierRangeTable')}
            headings={[
              'commonNonce',
              compared && 'compareShown',
              'compareDealt',
              compared && 'verifierVerdict',
            ]}
          >
            {rows.map(({ nonce, outcome, check }) => (
              <tr key={nonce} data-nonce={nonce} aria-current={String(nonce) === form.opened || undefined}>
                <th scope="row">
                  <button
                    type="button"
                    class="button quiet small"
                    aria-label={t('verifierOpenNonce', String(nonce))}
                    onClick={() => open(nonce)}
                  >
                    {nonce}
                  </button>
                </th>
                {compared && <ResultCell text={printedResult(form, outcome)} />}
                <ResultCell text={dealtText(form, check?.dealt)} />
                {compared && (
                  <td>{outcome && check && <RowVerdict check={check} assessment={assessment} />}</td>
                )}
              </tr>
            ))}
          </Table>
        </div>
      )}
    </>
  );
}

export function RoundRange({ children, ...props }: Props & { children: ComponentChildren }) {
  const { form, assessment } = props;
  const { rounds, checks } = assessment;
  const hint = [
    t('verifierShownLinesHint'),
    resultHint(form.game, rulesOf(form).rule.board(rounds[0].params)?.first),
  ];
  const place = openedPlace(form, assessment);
  const [round, check] = [rounds[place], checks[place]];
  return (
    <>
      <TextField {...bound(props, 'shownLines')} label={t('verifierShown')} lines={3} hint={hint.join(' ')} />
      {children}
      {checks[0]?.dealt && <RangeTable {...props} />}
      {round && check?.dealt && (
        <div class="stack">
          <h3>{t('verifierOpenedNonce', form.opened)}</h3>
          <RoundPicture form={form} round={round} check={check} />
          <DealtText form={form} dealt={check.dealt} />
        </div>
      )}
    </>
  );
}
