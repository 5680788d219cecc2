import type { StatedRound } from '../core/check-round.ts';
import { GAMES, isHashChainGame } from '../core/games/catalogue.ts';
import { SettingsSchema } from '../core/play.ts';
import { completeCrashRound } from '../formats/crash-rounds.ts';
import { InputError } from '../formats/input-error.ts';
import { gameIdOf } from '../formats/names.ts';
import { plainResult } from '../formats/result-text.ts';
import { statedRoundOf } from '../formats/stated-round.ts';
import { SITE_RULES } from '../sites/rules.ts';
import type { Arguments, FlagKinds } from './arguments.ts';
import { Source, SUPPLYING_FLAGS, suppliedBy } from './source.ts';
import type { Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { roundGiven } from './walks.ts';
import { say } from './words.ts';

const SETTINGS = Object.keys(SettingsSchema.entries);

/** `tileCount` is given as `--tile-count`. */
export const flagOf = (setting: string): string =>
  setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const EXPLAIN_FLAGS: FlagKinds = {
  json: 'switch',
  ...SUPPLYING_FLAGS,
  ...Object.fromEntries(
    ['line', 'hash', 'nonce', 'round', 'result', 'amount', 'payout', ...SETTINGS.map(flagOf)].map(
      (flag) => [flag, 'text'] as const,
    ),
  ),
};

function roundOfFlags(args: Arguments, site: string, game: string): StatedRound {
  const result = args.text('result');
  if (args.list('server-seed').length > 1) throw new UsageError(say('cliFlagRepeated', '--server-seed'));
  if (args.has('server-seed') && !args.has('client-seed') && !isHashChainGame(gameIdOf(game)))
    throw new UsageError(say('cliExplainNeeds', '--client-seed'));
  const round = statedRoundOf({
    site,
    game,
    serverSeed: args.text('server-seed'),
    serverSeedHash: args.text('hash'),
    clientSeed: args.text('client-seed') ?? '',
    nonce: args.text('nonce'),
    round: roundGiven(args),
    params: Object.fromEntries(SETTINGS.map((name) => [name, args.text(flagOf(name))])),
    outcome: result ? GAMES.get(gameIdOf(game))?.notation.read(plainResult('--result', result)) : undefined,
    amount: args.text('amount'),
    payout: args.text('payout'),
  });
  completeCrashRound(round);
  return round;
}

function roundOfFile(args: Arguments, source: Source): Promise<StatedRound> {
  const line = args.text('line');
  return source.read(suppliedBy(args), async (input) => {
    if (!('rounds' in input)) throw new InputError(say('cliExplainSealed'));
    for await (const rounds of input.rounds) {
      const round = rounds.find((candidate) => line === undefined || candidate.line === Number(line));
      if (round) return round;
    }
    throw new InputError(line === undefined ? say('cliNoRound') : say('cliNoRoundOnLine', line));
  });
}

/** The round to explain: `FILE`, `SITE GAME`, or `--site` and `--game`. */
export async function roundToExplain(args: Arguments, terminal: Terminal): Promise<StatedRound> {
  const [first, second, ...extra] = args.positionals;
  if (first !== undefined && second === undefined && !SITE_RULES[first]) {
    return roundOfFile(args, new Source(first, terminal));
  }
  const site = first ?? args.text('site');
  const game = second ?? args.text('game');
  if (!site || !game || extra.length > 0) throw new UsageError(say('cliExplainUsage'));
  return roundOfFlags(args, site, game);
}
