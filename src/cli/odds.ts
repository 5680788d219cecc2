import { text } from 'node:stream/consumers';
import { ODDS_GAMES, type OddsAnswer, type OddsGame, type OddsProblem } from '../core/returns/calculator.ts';
import type { Claim } from '../core/returns/offer.ts';
import { readClaim } from '../core/returns/read.ts';
import { answerTyped, SETTINGS_OF, TYPED_FIELDS, type TypedOdds } from '../core/returns/typed-odds.ts';
import { gameIdOf } from '../formats/names.ts';
import { oddsProblem } from '../words/odds-problems.ts';
import { oddsHeadline, oddsRemarks, oddsWorking } from '../words/odds-working.ts';
import { type Arguments, type FlagKinds, readArguments } from './arguments.ts';
import { harmless, indent, paragraphs, table, wrap } from './layout.ts';
import { type Paint, painter, printLines, type Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { say } from './words.ts';

const FLAGS: FlagKinds = {
  json: 'switch',
  multiplier: 'text',
  ...Object.fromEntries(TYPED_FIELDS.map((flag) => [flag, 'text'])),
};

function orRefuse<T extends object>(read: T | { problem: OddsProblem }): T {
  if ('problem' in read) throw new UsageError(harmless(oddsProblem(read.problem)));
  return read;
}

export function advertisedIn(args: Arguments): Claim | undefined {
  const text = args.text('advertised');
  return text === undefined ? undefined : { percent: orRefuse(readClaim(text)).percent, source: 'flag' };
}

function gameIn(args: Arguments): OddsGame {
  const [name = '', ...more] = args.positionals;
  const game = ODDS_GAMES.find((known) => known === gameIdOf(name));
  if (!game) throw new UsageError(say('cliOddsGames', ODDS_GAMES.join(', ')));
  if (more.length > 0) throw new UsageError(say('cliOddsQuote', more[0]));
  const unused = Object.values(SETTINGS_OF)
    .flat()
    .find((flag) => args.has(flag) && !SETTINGS_OF[game].includes(flag));
  if (unused) throw new UsageError(say('cliOddsNoSetting', game, `--${unused}`));
  return game;
}

async function typedIn(args: Arguments, { stdin }: Terminal): Promise<TypedOdds> {
  const table = args.text('table') ?? args.text('multiplier');
  if (table === undefined) throw new UsageError(say('cliOddsNoTable'));
  const typed = Object.fromEntries(TYPED_FIELDS.map((flag) => [flag, args.text(flag)]));
  return { ...typed, table: table === '-' ? await text(stdin) : table };
}

function answerLines(answer: OddsAnswer, paint: Paint): string[] {
  const { how, head, body, total } = oddsWorking(answer);
  const headline = oddsHeadline(answer);
  return paragraphs(
    [
      paint('bold', answer.isBelowClaim || answer.fallsEachStep ? paint('yellow', headline) : headline),
      ...wrap(oddsRemarks(answer)),
    ],
    [how, ...indent(table([head, ...body, ...(total ? [total] : [])], 3, 'right'))],
  );
}

export async function odds(argv: string[], terminal: Terminal): Promise<number> {
  const args = readArguments(argv, FLAGS);
  const answer = orRefuse<OddsAnswer>(answerTyped(gameIn(args), await typedIn(args, terminal), 'flag'));
  const { return: figure, ...rest } = answer;
  const lines = args.has('json')
    ? [JSON.stringify({ return: figure, ...rest })]
    : answerLines(answer, painter(terminal));
  await printLines(terminal, lines);
  return answer.isBelowClaim ? 1 : 0;
}
