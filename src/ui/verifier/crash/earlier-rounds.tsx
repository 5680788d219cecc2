import { useMemo, useState } from 'preact/hooks';
import type { CrashRule } from '../../../core/chains/crash-rule.ts';
import { type EarlierRound, roundsBefore } from '../../../core/chains/earlier-rounds.ts';
import { formatNumber } from '../../../words/format.ts';
import { joinSentences } from '../../../words/sentences.ts';
import { t } from '../../../words/t.ts';
import { crashTimes } from '../../shared/drawings/crash.tsx';
import { type Choice, ChoiceField } from '../../shared/field.tsx';
import { Table } from '../../shared/table.tsx';
import type { CrashAssessment } from './assess-crash.ts';
import { HistoryChart, nameOfEarlier } from './history-chart.tsx';

const COUNTS: Choice[] = [50, 200, 1000].map((count) => [String(count), formatNumber(count)]);

type Dealt = EarlierRound & { result: number };

export interface History {
  rounds: Dealt[];
  /** Why it is shorter than was asked for. */
  stop?: 'crashChainStarts' | 'crashSaltChanges';
  /** Neither the salt nor the chain's first round is known for all of them. */
  isUnconfirmed: boolean;
}

/** Nothing is listed from a hash or a salt that is in doubt: it would be a history that never was. */
export function historyOf(rule: CrashRule, assessment: CrashAssessment, count: number): History | undefined {
  const { round, answers, status, accuses, isSaltFirm } = assessment;
  const isUntried = status === 'dealt' && answers.end !== 'missed';
  if (!(answers.result.state === 'match' || accuses || isUntried) || status === 'needs-mending')
    return undefined;
  const listed = roundsBefore(rule, { ...round, round: answers.round }, count);
  const undealt = listed.findIndex(({ result }) => result === undefined);
  const rounds = (undealt < 0 ? listed : listed.slice(0, undealt)) as Dealt[];
  if (rounds.length === 0) return undefined;
  const stop = undealt >= 0 ? 'crashSaltChanges' : listed.length < count ? 'crashChainStarts' : undefined;
  return { rounds, stop, isUnconfirmed: !isSaltFirm || rounds.some(({ saltFrom }) => saltFrom === 'tried') };
}

interface Props {
  rule: CrashRule;
  assessment: CrashAssessment;
  onOpen(round: EarlierRound): void;
}

function Listed({ rounds, onOpen }: { rounds: Dealt[] } & Pick<Props, 'onOpen'>) {
  const isNumbered = rounds[0]?.round !== undefined;
  return (
    <div class="verifier-rounds history-table">
      <Table
        label={t('crashEarlier')}
        headings={[
          isNumbered ? 'crashNumber' : 'verifierPlace',
          { figures: 'crashCheckResult' },
          'crashHash',
        ]}
      >
        {rounds.map((round, back) => (
          <tr key={round.hash} data-hash={round.hash} data-round={round.round} data-result={round.result}>
            <th scope="row">
              <button type="button" class="button quiet small" onClick={() => onOpen(round)}>
                {nameOfEarlier(round, back)}
              </button>
            </th>
            <td class="number">{crashTimes(round.result)}</td>
            <td class="mono muted">{round.hash}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
}

export function EarlierRounds({ rule, assessment, onOpen }: Props) {
  const [count, setCount] = useState('50');
  // A walk's progress draws the page four times a second, and must not draw a thousand rows with it.
  return useMemo(() => {
    const history = historyOf(rule, assessment, Number(count));
    if (!history) return null;
    const { rounds, stop, isUnconfirmed } = history;
    return (
      <section class="card stack" data-part="earlier-rounds">
        <div class="history-head">
          <h2>{t('crashEarlier')}</h2>
          <ChoiceField
            name="count"
            label={t('crashCount')}
            value={count}
            choices={COUNTS}
            onValue={setCount}
          />
        </div>
        <p class="muted">
          {joinSentences([
            t('crashBackwardsOnly'),
            stop && t(stop),
            isUnconfirmed && t('crashHistoryUnconfirmed'),
          ])}
        </p>
        {rounds.length > 1 && <HistoryChart rounds={rounds} />}
        <Listed rounds={rounds} onOpen={onOpen} />
      </section>
    );
  }, [assessment, count]);
}
