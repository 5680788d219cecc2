import { FINDING_LEVELS } from '../core/verdict.ts';
import type { TablePreview } from '../formats/csv/preview.ts';
import { InputError } from '../formats/input-error.ts';
import type { Supplied } from '../formats/supplied.ts';
import { readArguments } from './arguments.ts';
import { refuseUnknownColumns, unusedColumnsOf, warnOfColumn } from './column-use.ts';
import { advertisedIn } from './odds.ts';
import { reportLines } from './report.ts';
import { RoundList } from './round-list.ts';
import { Source, SUPPLYING_FLAGS, suppliedBy } from './source.ts';
import { SuppliedSeeds } from './supplied-seeds.ts';
import { painter, print, printLines, type Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { countRounds, hasMismatch, type Verification } from './verification.ts';
import { type EvidenceOptions, verifyEvidence } from './verify-evidence.ts';
import { verifyHar } from './verify-har.ts';
import { StatedVerifier } from './verify-stated.ts';
import { laterHashes, refuseNonHashes, roundGiven, withProgress } from './walks.ts';
import { say } from './words.ts';

async function verifySources(
  sources: Source[],
  supplied: Supplied,
  { list, draw, claim, round }: Omit<EvidenceOptions, 'serverSeeds'>,
  terminal: Terminal,
) {
  const { serverSeeds = [] } = supplied;
  const tables: TablePreview[] = [];
  const seeds = new SuppliedSeeds(supplied);
  const stated = new StatedVerifier(list, claim);
  for (const source of sources) {
    const evidence = await source.read(supplied, async (input) => {
      if ('rounds' in input) {
        if (input.table) tables.push(input.table, ...(input.furtherTables ?? []));
        if (source === sources.at(-1)) refuseUnknownColumns(supplied.columns, tables);
        await warnOfColumn(source, input.table, supplied);
        for await (const rounds of seeds.tried(input.rounds))
          stated.add(rounds, sources.length > 1 ? source.name : undefined);
        return undefined;
      }
      if (input.format === 'backup') throw new InputError(say('cliIsBackup'));
      if (sources.length > 1)
        throw new InputError(say(input.format === 'har' ? 'harAlone' : 'cliEvidenceAlone'));
      if (input.format === 'har') return verifyHar(source, input.bytes, { supplied, list, draw, claim });
      return verifyEvidence(source, input.bytes, { serverSeeds, round, list, draw, claim });
    });
    if (evidence) return evidence;
  }
  if (stated.isAllOnChain) refuseNonHashes(seeds.unused);
  const used = await withProgress(terminal, stated.settle(laterHashes(seeds.unused, round)));
  const verification = stated.finish();
  for (const warning of seeds.warnings(used, !!verification.awaitsHash)) sources.at(-1)?.warn(warning);
  return { ...verification, unusedColumns: unusedColumnsOf(tables) };
}

function* asJson(verification: Verification, list: RoundList | undefined): Generator<string> {
  const { counts, payouts, leftOut, owed, tables, unchecked, unusedColumns, evidence, sessions } =
    verification;
  const findings = verification.findings.map(({ code, ...rest }) => ({
    code,
    level: FINDING_LEVELS[code],
    ...rest,
  }));
  const groups = unchecked.map(({ firstPlace: _, ...group }) => group);
  yield JSON.stringify({
    counts,
    findings,
    unchecked: groups,
    payouts,
    leftOut,
    owed,
    tables,
    returns: verification.returns ?? [],
    crash: verification.crash,
    sittings: verification.sittings,
    unusedColumns,
    evidence,
    sessions,
  }).slice(0, -1);
  if (list) {
    yield ',"rounds":';
    yield* list.json();
  }
  yield '}\n';
}

export async function verify(argv: string[], terminal: Terminal): Promise<number> {
  const args = readArguments(argv, {
    json: 'switch',
    summary: 'switch',
    advertised: 'text',
    round: 'text',
    ...SUPPLYING_FLAGS,
  });
  if (args.positionals.length === 0) throw new UsageError(say('cliNoFile'));
  const [json, summary] = [args.has('json'), args.has('summary')];
  const list = json && !summary ? new RoundList() : undefined;
  const sources = args.positionals.map((path) => new Source(path, terminal));
  const claim = advertisedIn(args);
  const supplied = { ...suppliedBy(args), pricesSuffice: claim !== undefined };
  const options = { list, draw: !json && !summary, claim, round: roundGiven(args) };
  const verification = await verifySources(sources, supplied, options, terminal);

  const mismatch = hasMismatch(verification);
  if (countRounds(verification) === 0 && !mismatch) {
    throw new UsageError(say('cliNoRounds', sources.map(({ name }) => name).join(', ')));
  }
  if (claim && !verification.returns?.length) sources.at(-1)?.warn(say('cliNoReturns'));
  if (json) await print(terminal, asJson(verification, list));
  else await printLines(terminal, reportLines(verification, summary, painter(terminal)));
  if (mismatch) return 1;
  return verification.counts.match < countRounds(verification) ? 3 : 0;
}
