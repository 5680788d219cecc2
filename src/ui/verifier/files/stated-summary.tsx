import { settingsOf } from '../../../core/check-round.ts';
import { costOfStated } from '../../../core/cost.ts';
import type { StatedReport } from '../../../core/stated-tally.ts';
import { findingOf, UNCHECKED_REASONS, warningsOfFile } from '../../../core/verdict.ts';
import { printedResult } from '../../../formats/printed-result.ts';
import { SITE_RULES } from '../../../sites/rules.ts';
import { costText, owedText } from '../../../words/cost.ts';
import { gameName } from '../../../words/names.ts';
import { gameReturnText } from '../../../words/returns.ts';
import { plural, t } from '../../../words/t.ts';
import { describeUnchecked } from '../../../words/unchecked.ts';
import { type Sitting, withSittingVoice } from '../../../words/voice.ts';
import { countsText } from '../../report/claim-words.ts';
import { FindingList } from '../../report/finding-list.tsx';
import { toneOf, VerdictBadge } from '../../shared/badge.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Table } from '../../shared/table.tsx';
import { type Form, formOf } from '../form.ts';
import { ResultCell } from '../result-cell.tsx';
import type { CheckedRound } from './check-files.ts';
import { CrashChecks } from './crash-summary.tsx';

interface Props {
  report: StatedReport;
  listed: CheckedRound[];
  awaitsHash: number;
  onOpen(form: Form): void;
}

function headline({ counts, findings }: StatedReport, awaitsHash: number) {
  const { match, mismatch, waiting, unchecked } = counts;
  if (mismatch > 0) return { verdict: 'mismatch', title: plural('verifierFileMismatch', mismatch) } as const;
  if (findingOf(findings, 'chain-broken'))
    return { verdict: 'mismatch', title: t('findingChainBroken') } as const;
  if (waiting > 0)
    return {
      verdict: 'waiting',
      title: plural(waiting === awaitsHash ? 'sittingWaiting' : 'verifierFileWaiting', waiting),
    } as const;
  if (unchecked > 0)
    return { verdict: 'incomplete', title: plural('verifierFileUnchecked', unchecked) } as const;
  const title = plural('verifierFileMatch', match);
  const warnings = warningsOfFile(findings).length;
  if (warnings === 0) return { verdict: 'match', title } as const;
  return { verdict: 'warning', title: plural('verifierFileWarnings', warnings, title) } as const;
}

/** A file of crash alone is told without a word of seed pairs. */
function voiceOf({ crash, counts }: StatedReport): Sitting {
  const sum = (tally: Record<string, number> = {}) => Object.values(tally).reduce((a, b) => a + b, 0);
  if (sum(crash?.results) < sum(counts)) return undefined;
  return { commits: crash?.links['no-chain'] ? 'per-round' : 'chain' };
}

function RoundRow({ round, check, onOpen }: CheckedRound & Pick<Props, 'onOpen'>) {
  const isUnpaid = check.crash !== undefined && check.payout.status === 'short';
  const reason = UNCHECKED_REASONS.find((known) => known === check.state && !isUnpaid);
  const why = reason
    ? describeUnchecked(reason).headline
    : check.state !== 'mismatch' &&
      t(check.crash?.link === 'broken' ? 'findingChainBroken' : 'verifierPayoutMismatch');
  const cost = costOfStated(SITE_RULES[round.site], round, check);
  // An archive's bet has only the hash that a later one gave it. The form would take a guessed round for a sure one.
  const payout = check.state === 'round-guessed' ? undefined : round.payout;
  const placed = { ...round, payout, serverSeed: check.crash?.hash ?? round.serverSeed };
  const place = round.line === undefined ? (round.id ?? '') : t('verifierLine', String(round.line));
  return (
    <tr>
      <th scope="row">
        {SITE_RULES[round.site]?.games[round.game] ? (
          <button
            type="button"
            class="button quiet small"
            onClick={() => onOpen(formOf(placed, settingsOf(round)))}
          >
            {place || t('verifierOpen')}
          </button>
        ) : (
          place
        )}
      </th>
      <td>{gameName(round.game)}</td>
      <td>{check.crash?.round ?? round.nonce}</td>
      <ResultCell text={printedResult(round, round.outcome)} />
      <ResultCell text={printedResult(round, check.dealt)} />
      <td>
        <div class="row">
          <VerdictBadge verdict={check.verdict} />
          {why}
        </div>
        {cost?.owed !== undefined && <p class="small">{costText(cost)}</p>}
      </td>
    </tr>
  );
}

export function StatedSummary({ report, listed, awaitsHash, onOpen }: Props) {
  const { findings, owed, returns = [] } = report;
  const sitting = voiceOf(report);
  const { verdict, title } = headline(report, awaitsHash);
  return (
    <div class="stack" data-verdict={verdict} data-findings={findings.map(({ code }) => code).join(' ')}>
      <Notice tone={toneOf(verdict)} title={title} large>
        {owed && <p class="notice-lead">{owedText(owed)}</p>}
        <p>{withSittingVoice(sitting, () => countsText(report))}</p>
      </Notice>
      {report.crash && <CrashChecks summary={report.crash} />}
      {returns.length > 0 && (
        <ul class="plain-list">
          {returns.map((one) => (
            <li key={`${one.site} ${one.game}`}>{gameReturnText(one)}</li>
          ))}
        </ul>
      )}
      <FindingList findings={findings} stated sitting={sitting} />
      {listed.length > 0 && (
        <div class="verifier-rounds">
          <Table
            label={t('verifierFileTable')}
            headings={[
              'verifierPlace',
              'commonGame',
              sitting ? 'crashNumber' : 'roundNonce',
              'compareShown',
              sitting?.commits === 'chain' ? 'crashHashGives' : 'compareDealt',
              'verifierVerdict',
            ]}
          >
            {listed.map((checked, index) => (
              <RoundRow key={index} {...checked} onOpen={onOpen} />
            ))}
          </Table>
        </div>
      )}
    </div>
  );
}
