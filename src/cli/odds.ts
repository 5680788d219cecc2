import { text } from 'node:stream/consumers';
import type { Params } from '../core/play.ts';
import {
  ODDS_GAMES,
  type OddsAnswer,
  type OddsProblem,
  type OddsQuestion,
  workOutOdds,
} from '../core/returns/calculator.ts';
import type { Claim } from '../core/returns/offer.ts';
import { readChances, readClaim, readPays } from '../core/returns/read.ts';
import { gameIdOf } from '../formats/names.ts';
import { oddsProblem } from '../words/odds-problems.ts';
import { oddsHeadline, oddsRemarks, oddsWorking } from '../words/odds-working.ts';
import { type Arguments, type FlagKinds, readArguments } from './arguments.ts';
import { harmless, indent, paragraphs, table, wrap } from './layout.ts';
import { type Paint, painter, printLines, type Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { say } from './words.ts';

const FIGURES = [
  'rows',
  'segments',
  'picks',
  'numbers',
  'drawn',
  'target',
  'mines',
  'tiles',
  'moles',
] as const;
const TEXTS = ['table', 'multiplier', 'chance', 'advertised', 'condition', 'difficulty'] as const;
const FLAGS: FlagKinds = {
  json: 'switch',
  ...Object.fromEntries([...TEXTS, ...FIGURES].map((flag) => [flag, 'text'])),
};

/** The settings that each game has, so that one which would change nothing is refused. */
const SETTINGS: Record<OddsQuestion['game'], readonly string[]> = {
  plinko: ['rows'],
  keno: ['picks', 'numbers', 'drawn'],
  wheel: ['segments'],
  dice: ['target', 'condition'],
  mines: ['mines', 'tiles'],
  tower: ['difficulty'],
  pump: ['difficulty'],
  chicken: ['difficulty'],
  flip: [],
  moles: ['moles'],
  threshold: [],
  ladder: [],
};

function orRefuse<T extends object>(read: T | { problem: OddsProblem }): T {
  if ('problem' in read) throw new UsageError(harmless(oddsProblem(read.problem)));
  return read;
}

export function advertisedIn(args: Arguments): Claim | undefined {
  const text = args.text('advertised');
  return text === undefined ? undefined : { percent: orRefuse(readClaim(text)).percent, source: 'flag' };
}

async function paysIn(args: Arguments, { stdin }: Terminal): Promise<string> {
  const given = args.text('table') ?? args.text('multiplier');
  if (given === undefined) throw new UsageError(say('cliOddsNoTable'));
  return given === '-' ? text(stdin) : given;
}

async function questionOf(args: Arguments, terminal: Terminal): Promise<OddsQuestion> {
  const [name = '', ...more] = args.positionals;
  const game = ODDS_GAMES.find((known) => known === gameIdOf(name));
  if (!game) throw new UsageError(say('cliOddsGames', ODDS_GAMES.join(', ')));
  if (more.length > 0) throw new UsageError(say('cliOddsQuote', more[0]));
  const unused = Object.values(SETTINGS)
    .flat()
    .find((flag) => args.has(flag) && !SETTINGS[game].includes(flag));
  if (unused) throw new UsageError(say('cliOddsNoSetting', game, `--${unused}`));
  const figure = (flag: string) =>
    args.has(flag) ? Number(args.text(flag)?.replace(',', '.') || Number.NaN) : undefined;
  const { picks, numbers, drawn, ...figures } = Object.fromEntries(
    FIGURES.map((flag) => [flag, figure(flag)]),
  );
  const word = (flag: string) => args.text(flag)?.trim().toLowerCase();
  const condition = (['over', 'under'] as const).find((known) => known === word('condition'));
  const params: Params = { ...figures, condition, difficulty: word('difficulty') };
  const chances = args.text('chance');
  return {
    game,
    params,
    picks,
    numbers,
    drawn,
    claim: advertisedIn(args),
    pays: orRefuse(readPays(await paysIn(args, terminal))).pays,
    chances: chances === undefined ? undefined : orRefuse(readChances(chances)).chances,
  };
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
  const answer = orRefuse<OddsAnswer>(workOutOdds(await questionOf(args, terminal)));
  const { return: figure, ...rest } = answer;
  const lines = args.has('json')
    ? [JSON.stringify({ return: figure, ...rest })]
    : answerLines(answer, painter(terminal));
  await printLines(terminal, lines);
  return answer.isBelowClaim ? 1 : 0;
}
