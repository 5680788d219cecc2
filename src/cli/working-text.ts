import { returnOf } from '../core/games/limbo.ts';
import type { GameRule, LadderStep } from '../core/rules.ts';
import type { DigestSpec, MethodSpec } from '../core/schemes/spec.ts';
import type { DigestStep, DrawStep, HashCheck, Working } from '../core/schemes/working.ts';
import { pascalCase } from '../words/keys.ts';
import { dealWords } from '../words/method-options.ts';
import { cardName, howDealt } from '../words/names.ts';
import { harmless, indent, table, wrap } from './layout.ts';
import type { Paint } from './terminal.ts';
import { formatNumber, lookUp, say } from './words.ts';

const HASH_NAMES = { sha256: 'SHA256', sha512: 'SHA512', sha1: 'SHA1' };

const quoted = (text: string) => harmless(JSON.stringify(text));

function call({ suffix, ...digest }: DigestSpec | (DigestStep & Pick<DigestSpec, 'suffix'>)): string {
  const { hash, key, hexKey, hexMessage, unhashed } = digest;
  const message = hexMessage ? `bytes(${quoted(digest.message)})` : quoted(digest.message);
  if (unhashed) return message;
  if (suffix !== undefined) return `${HASH_NAMES[hash]}(hex(${call(digest)}) + ${quoted(suffix)})`;
  if (key === undefined) return `${HASH_NAMES[hash]}(${message})`;
  const keyText = hexKey ? `bytes(${quoted(key)})` : quoted(key);
  return `HMAC-${HASH_NAMES[hash]}(key ${keyText}, message ${message})`;
}

/** A method in words, without any seeds. */
export function methodLines(game: string, { digest, numbers, draw }: MethodSpec): string[] {
  const ownReading = draw.kind === 'sliding-roll' || (draw.kind === 'sample' && draw.by === 'rotate-sort');
  const reading = [
    say('cliReadDigits', numbers.digits),
    numbers.fresh && say('cliReadFresh'),
    numbers.rejectFrom && say('cliReadReject', numbers.rejectFrom),
    lookUp(`cliReduce${pascalCase(draw.kind === 'limbo' ? 'float' : numbers.reduce)}`),
  ];
  let drawing = howDealt(game) || (draw.kind === 'each' && draw.chances) ? '' : say('cliDrawEach');
  if (draw.kind === 'roll' || draw.kind === 'sliding-roll') {
    drawing = say(draw.kind === 'roll' ? 'cliDrawRoll' : 'cliDrawSlidingRoll', draw.range, draw.divisor);
  } else if (draw.kind === 'limbo') {
    const formula = lookUp(
      `cliLimbo${pascalCase(draw.formula)}`,
      String(returnOf(draw)),
      String(draw.steps ?? 2 ** 24),
    );
    drawing = say(draw.max ? 'cliDrawLimboCapped' : 'cliDrawLimbo', formula, draw.places, draw.max);
  } else if (draw.kind === 'sample' && draw.once) {
    drawing = say('cliDrawRotateSortOnce', HASH_NAMES[draw.once]);
  } else if (draw.kind === 'sample') {
    drawing =
      lookUp(`cliDraw${pascalCase(draw.by)}`, draw.first, say(draw.fromEnd ? 'cliLast' : 'cliFirst')) ?? '';
  }
  const told = [
    !ownReading && reading.filter(Boolean).join(' '),
    'significant' in draw && say('cliSignificant', Number(draw.significant)),
    drawing,
    dealWords(game, { digest, numbers, draw }),
    draw.kind === 'each' && draw.lateBounds && say('cliLateBounds'),
  ];
  return [call(digest), ...told.flatMap((text) => (text ? wrap(text) : []))];
}

export function hashLines({ hash, of, computed = '—', given, fits }: HashCheck, paint: Paint): string[] {
  const rows = [[say(of === 'text' ? 'cliHashOfText' : 'cliHashOfBytes', HASH_NAMES[hash]), computed]];
  if (given === undefined) return [...table(rows), say('cliNoHashGiven')];
  rows.push([say('cliHashPromised'), given]);
  return [...table(rows), fits ? paint('green', say('cliHashFits')) : paint('red', say('cliHashDiffers'))];
}

function meaning(step: DrawStep, rule: GameRule): string {
  if (step.skipped === 'rejected') return say('cliStepRejected', String(step.limit));
  if (step.skipped === 'repeat') return say('cliStepRepeat', String(step.gives));
  if (step.formula) return step.formula;
  if (step.row !== undefined) return say('cliStepTile', step.gives, step.row, step.column);
  if (step.swap) return say('cliStepSwap', ...step.swap);
  return rule.result === 'cards' && typeof step.gives === 'number'
    ? cardName(step.gives)
    : String(step.name ?? step.gives ?? '');
}

function stepTable(steps: DrawStep[], rule: GameRule, paint: Paint): string[] {
  const columns: [title: string, cell: (step: DrawStep) => string | undefined][] = [
    [say('cliColumnHex'), ({ hex }) => hex],
    [say('cliColumnBytes'), ({ bytes }) => bytes?.join(' ')],
    [say('cliColumnFloat'), ({ float }) => float?.toFixed(9)],
    [
      say('cliColumnArithmetic'),
      ({ range, product, value, index, formula }) => {
        if (product !== undefined) return `× ${range} = ${product.toFixed(6)}`;
        return index === undefined || formula?.includes('mod') ? undefined : `${value} mod ${range}`;
      },
    ],
    [say('cliColumnIndex'), ({ index }) => index?.toString()],
    [say('cliColumnGives'), (step) => meaning(step, rule)],
  ];
  const used = columns.filter(([, cell]) => steps.some((step) => cell(step) !== undefined));
  const header = used.map(([title]) => paint('dim', title));
  return table([header, ...steps.map((step) => used.map(([, cell]) => cell(step) ?? ''))]);
}

export function workingLines(
  { digests, draws, sorts, tiles }: Working,
  rule: GameRule,
  paint: Paint,
): string[] {
  const lines = digests.flatMap((step, i) => [
    call(step),
    `  = ${step.digest}`,
    ...indent(
      sorts
        .filter(({ digest }) => digest === i)
        .flatMap(({ order }) => wrap(say('cliSorted', order.join(' ')))),
    ),
  ]);
  if (draws.length > 0) lines.push('', ...stepTable(draws, rule, paint));
  if (tiles.length > 0 && draws.every(({ row }) => row === undefined)) {
    lines.push('', ...tiles.map(({ tile, row, column }) => say('cliStepTile', tile, row, column)));
  }
  return lines;
}

export function ladderLines(steps: LadderStep[], paint: Paint): string[] {
  const figure = (value: number | undefined) => (value === undefined ? '' : formatNumber(value, 4));
  const offered = steps.some(({ shown }) => shown !== undefined);
  const header = [
    say('cliColumnStep'),
    'P',
    '1 ÷ P',
    say('cliColumnRule'),
    ...(offered ? [say('cliColumnShown')] : []),
    say('cliColumnReturn'),
  ];
  const rows = steps.map(({ step, chance, evenMultiplier, multiplier, shown = '', impliedReturn }) => [
    String(step),
    chance.toLocaleString(undefined, { maximumSignificantDigits: 4 }),
    figure(evenMultiplier),
    figure(multiplier),
    ...(offered ? [shown] : []),
    impliedReturn === undefined ? '' : `${formatNumber(impliedReturn)}%`,
  ]);
  return table([header.map((title) => paint('dim', title)), ...rows]);
}
