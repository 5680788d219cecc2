import { withSignatures } from '../core/chains/beacon-signatures.ts';
import { isCrashRule } from '../core/chains/crash-rule.ts';
import { judgeCrashRounds } from '../core/chains/judge.ts';
import { checkCrashResult } from '../core/chains/result.ts';
import { type StatedRound, seedsOf, settingsOf, withVersion } from '../core/check-round.ts';
import { type Diagnosis, diagnose } from '../core/diagnose.ts';
import { explainRound, type RoundExplanation } from '../core/explain-round.ts';
import { isHashChainGame } from '../core/games/catalogue.ts';
import { stepsPlayed } from '../core/payouts/ladder.ts';
import type { GameRule, SiteRules } from '../core/rules.ts';
import type { UncheckedReason } from '../core/verdict.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { describeCause } from '../words/causes.ts';
import { payoutDetail } from '../words/figures.ts';
import { formatList } from '../words/list.ts';
import { t } from '../words/t.ts';
import { readArguments } from './arguments.ts';
import { answerLines, sourceLines } from './crash-lines.ts';
import { drawComparison } from './drawing.ts';
import { EXPLAIN_FLAGS, flagOf, roundToExplain } from './explain-input.ts';
import { indent, paragraphs, wrap } from './layout.ts';
import { nearestName } from './nearest.ts';
import { uncheckedText, verdictText } from './report.ts';
import { siteNamed } from './sites.ts';
import { type Paint, painter, printLines, type Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { withProgress } from './walks.ts';
import { say } from './words.ts';
import { hashLines, ladderLines, methodLines, workingLines } from './working-text.ts';

interface Explained extends RoundExplanation {
  diagnosis: Diagnosis | undefined;
}

function ruleOf(rules: SiteRules, round: StatedRound): GameRule {
  const rule = rules.games[round.game];
  if (!rule && isHashChainGame(round.game)) throw new UsageError(say('cliUncheckedHashChain'));
  const near = rule ? undefined : nearestName(round);
  if (!rule) throw new UsageError(say(near ? 'cliUnknownGame' : 'cliNoMethod', round.game, near));
  if (round.serverSeed === undefined) return rule;
  const lacking = isCrashRule(rule)
    ? checkCrashResult(rule, round).problem
    : (rule.problem(settingsOf(round)) ?? (seedsOf(rules, round) ? undefined : 'nonce'));
  if (!lacking) return rule;
  const { values, min, max } = rule.settings.find(({ name }) => name === lacking) ?? {};
  const allowed = values?.join(', ') ?? (max !== undefined && say('cliFromTo', min ?? 0, max));
  throw new UsageError(
    say(allowed ? 'cliExplainNeedsAmong' : 'cliExplainNeeds', `--${flagOf(lacking)}`, allowed),
  );
}

/** A multiplier alone says nothing without the bet that it paid. */
function whatToAdd(rule: GameRule, { outcome, params }: StatedRound): string {
  const lacking = rule.settings.filter(({ name }) => params[name] === undefined);
  return outcome?.multiplier === undefined || lacking.length === 0
    ? say('cliGiveResult')
    : say(
        'cliGiveTerms',
        formatList(
          lacking.map(({ name }) => `--${flagOf(name)}`),
          'and',
        ),
      );
}

function conclusion(
  rule: GameRule,
  round: StatedRound,
  { check, diagnosis }: Explained,
  paint: Paint,
): string[] {
  const { verdict, state, problem, payout } = check;
  if (state === 'outcome-not-seen') return [whatToAdd(rule, round)];
  if (verdict === 'waiting' && !diagnosis) return [say(rule.crash ? 'cliGiveHash' : 'cliGiveSeeds')];
  const remarks = [
    verdict === 'unchecked' && uncheckedText({ reason: state as UncheckedReason, name: problem }),
    (payout.status === 'short' || payout.status === 'over') && payoutDetail(payout),
    payout.status === 'match' && say('cliPayoutMatches'),
    diagnosis && describeCause(diagnosis),
    verdict === 'match' && say('cliMatchMeans'),
  ];
  return [paint('bold', verdictText(verdict, paint)), ...remarks.flatMap((text) => (text ? wrap(text) : []))];
}

function explanationLines(
  title: string,
  rule: GameRule,
  round: StatedRound,
  explained: Explained,
  paint: Paint,
) {
  const { check, hash, working, method, ladder } = explained;
  const params = settingsOf(round);
  const section = (heading: string, lines: string[]) => [paint('bold', heading), ...indent(lines)];
  const versions = rule.versions?.filter(({ name }) => name === (params.version ?? name));
  const methods =
    versions?.map(({ name }) => ({ name, spec: rule.variants[0].spec({ ...params, version: name }) })) ??
    rule.variants
      .filter(({ name }) => name === (method ?? name))
      .map((each) => ({ name: each.name, spec: each.spec(params) }));
  const reached = ladder.slice(0, stepsPlayed(rule, { ...round, params }) || undefined);
  return paragraphs(
    [paint('bold', title), ...(rule.confirmed ? [] : wrap(say('findingUnconfirmedMethod')))],
    ...methods.map((each) =>
      section(say('cliMethod', each.name), [
        ...methodLines(round.game, each.spec),
        ...(rule.crash ? sourceLines(rule.crash) : []),
        ...(rule.noncesTaken ? wrap(t('methodCountsNumbers')) : []),
      ]),
    ),
    hash &&
      section(say(hash.given === undefined ? 'workingHashAlone' : 'cliHashCheck'), hashLines(hash, paint)),
    working && section(say('cliWorking'), workingLines(working, rule, paint)),
    working && drawComparison(rule, { game: round.game, params }, round.outcome, working.outcome, paint),
    check.crash?.result.dealt && section(say('cliCrashAnswers'), answerLines(check.crash, round.params)),
    reached.length > 0 && section(say('cliLadder'), ladderLines(reached, paint)),
    conclusion(rule, round, explained, paint),
  );
}

export async function explain(argv: string[], terminal: Terminal): Promise<number> {
  const args = readArguments(argv, EXPLAIN_FLAGS);
  const given = await roundToExplain(args, terminal);
  const rules = siteNamed(given.site);
  const round = given.serverSeed === undefined ? given : withVersion(rules, given);
  const rule = ruleOf(rules, round);
  const seeds = seedsOf(rules, round);
  const play = { ...round, params: settingsOf(round) };
  const diagnosis =
    seeds && diagnose(rules, [{ seeds, play, hash: round.serverSeedHash }], Object.values(SITE_RULES));
  const [answers] = isCrashRule(rule)
    ? withSignatures([round], await withProgress(terminal, judgeCrashRounds(rule, [round])))
    : [];
  const explained = { ...explainRound(rules, round, answers), diagnosis };
  const lines = args.has('json')
    ? [JSON.stringify(explained)]
    : explanationLines(`${rules.name} ${round.game}`, rule, round, explained, painter(terminal));
  await printLines(terminal, lines);
  return explained.check.verdict === 'mismatch' ? 1 : 0;
}
