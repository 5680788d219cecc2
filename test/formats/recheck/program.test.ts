import { spawnSync } from 'node:child_process';
import * as crypto from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { candidateDigests, candidateReadings } from '../../../src/core/schemes/candidates.ts';
import { isWorkable } from '../../../src/core/schemes/workable.ts';
import { recheckProgram } from '../../../src/formats/recheck/program.ts';
import { rulesFor, SITE_RULES } from '../../../src/sites/rules.ts';
import { before, dealt } from '../../core/chains/oracle.ts';
import { QUOTED_CRASH } from '../../sites/published.ts';
import { EXAMPLE } from '../saved-files.ts';

const HEX_SEED = '59436d5114d239bc388947e9dcbe9546532bf9b8b1bd96669550ca124330d244';
const CLIENT_SEEDS = ['client seed', '"\'`{x}$\\n</script>\n', 'é种😀'];
const COMMANDS = { python: ['python3', '-'], javascript: [process.execPath, '--input-type=module'] };
const hasPython = spawnSync('python3', ['--version']).status === 0;

function run(language: string, program: string): string {
  const [command, ...flags] = COMMANDS[language];
  const { stdout, stderr } = spawnSync(command, flags, {
    input: program,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  expect(stderr).toBe('');
  return stdout;
}

/** One process runs every program, each in a scope of its own. */
function runAll(language: string, programs: string[]): string[] {
  const runner =
    language === 'python'
      ? `import json\nfor program in json.loads(${JSON.stringify(JSON.stringify(programs))}):\n    exec(program, {})\n    print("---")`
      : `for (const program of ${JSON.stringify(programs)}) {
           await import("data:text/javascript," + encodeURIComponent(program + "//" + performance.now()));
           console.log("---");
         }`;
  return run(language, runner).split('---\n').slice(0, -1);
}

function printed(output: string) {
  const lines = output
    .trim()
    .split('\n')
    .map((line) => line.split(': '));
  return Object.fromEntries(
    lines.map(([key, value]) => [
      key,
      ['hash', 'path', 'previous', 'end'].includes(key) ? value : JSON.parse(value),
    ]),
  );
}

/** Every choice that changes a game's outcome, and both ends of every such number. */
function paramsOf(rule): object[] {
  return rule.settings
    .filter(({ decides }) => decides === 'outcome')
    .reduce(
      (all, { name, values, min, max, initial }) => {
        const choices = values ?? (min === undefined ? [initial, 'a "label"'] : [min, initial, max, 24]);
        return all.flatMap((params) => choices.map((choice) => ({ ...params, [name]: choice })));
      },
      [{}],
    )
    .filter((params) => !rule.problem(params));
}

const rounds = Object.values(SITE_RULES).flatMap((rules) =>
  Object.entries(rules.games)
    .filter(([, rule]) => !rule.crash)
    .flatMap(([game, rule]) =>
      paramsOf(rule).flatMap((params) =>
        rule.variants.flatMap((method) =>
          CLIENT_SEEDS.map((clientSeed, nonce) => {
            const seeds = { serverSeed: HEX_SEED, clientSeed, nonce: nonce * 353 };
            const { alsoShownAs: _, ...shown } = method.deal(seeds, params);
            return { site: rules.id, game, seeds, params, shown };
          }),
        ),
      ),
    ),
);

/** Of the methods that an unlisted site's game may be set up with: so many spread over them all, and the rarest parts. */
function someCandidates(game: string, count: number) {
  const [digests, readings] = [candidateDigests(game), candidateReadings(game)];
  const digest = { hash: 'sha256', key: '{server}', message: '{client}:{nonce+cursor}' };
  const spread = (list, index) => list[(index * 7919) % list.length];
  const byRow = digests.filter(({ message }) => message.includes('row'));
  return [
    ...Array.from({ length: count }, (_, index) => {
      const reading = spread(readings, index);
      return {
        digest: spread(reading.draw.byRow ? byRow : index % 2 ? digests : digests.slice(0, 50), index),
        ...reading,
      };
    }),
    ...readings.slice(-9).map((reading) => ({ digest, ...reading })),
    { digest, ...readings[0], numbers: { digits: 8, reduce: 'scale', overMax: true } },
  ].filter((spec) => isWorkable(game, spec));
}

const deck = Array.from({ length: 52 }, (_, card) => (card * 7) % 52);
/** By game: how many methods to take, the settings, and what the search may add to a draw. */
const SET_UP = {
  dice: [150, {}],
  limbo: [150, {}, { bust: { every: 2, digits: 64 } }, { bust: { every: 2 } }],
  mines: [150, { mines: 20 }],
  keno: [30, {}, { size: 80, count: 20 }],
  plinko: [60, { rows: 13 }],
  roulette: [20, {}],
  flip: [20, {}],
  tower: [60, { layout: { rows: 5, columns: 4, safe: 3 } }],
  hilo: [150, {}, { deck }, { deck, decks: 6 }, { deck, noTies: true }, { deck, rankThenSuit: true }],
};

const unlisted = Object.entries(SET_UP).flatMap(([game, [count, params, ...more]]) =>
  someCandidates(game, count).flatMap((plain, index) => {
    const added = [{}, ...more][index % (more.length + 1)];
    const spec = { ...plain, draw: { ...plain.draw, ...added } };
    if (!isWorkable(game, spec)) return [];
    const method = { published: true, games: { [game]: spec } };
    const seeds = { serverSeed: HEX_SEED, clientSeed: 'client seed', nonce: index };
    const { alsoShownAs: _, ...shown } = rulesFor('unlisted.test', method).games[game].variants[0].deal(
      seeds,
      params,
    );
    return { site: 'unlisted.test', method, game, seeds, params, shown };
  }),
);

describe.each(['python', 'javascript'] as const)('the %s program', (language) => {
  const skip = language === 'python' && !hasPython;

  it('gives the published worked example', { skip }, () => {
    const seeds = { serverSeed: EXAMPLE.seed, clientSeed: EXAMPLE.client, nonce: 3 };
    const program = recheckProgram(language, {
      site: 'float-stream',
      game: 'mines',
      seeds,
      params: { mines: 3 },
    });
    expect(printed(run(language, program))).toEqual({ hash: EXAMPLE.hash, mines: [19, 13, 18] });
    expect(program).not.toMatch(/19|f07f/);
  });

  it('gives the result of a crash round and the hash before it, and leads to the published end', {
    skip,
  }, () => {
    const stake = SITE_RULES.stake.games.crash.crash.chains[0];
    // Game 1,000 at Stake.
    const early = '2e0566335ba562b6d4a111669613928d4df5e6cf880493b49a7e5bd8edf462b1';
    const made = [
      { site: 'stake', round: 1000, serverSeed: early, params: {}, salt: stake.salt },
      { site: 'bcgame', round: 7, serverSeed: HEX_SEED, params: {}, salt: '' },
      { site: 'aviator', serverSeed: 'seed', params: { salt: 'abc' }, salt: 'abc' },
    ].map((one) => ({
      ...one,
      game: 'crash',
      outcome: { result: dealt(one.site, one.serverSeed, one.salt) },
    }));
    const all = [...made, ...QUOTED_CRASH.map((round) => ({ ...round, round: undefined }))];
    const programs = all.map(({ serverSeed, outcome, ...round }) =>
      recheckProgram(language, { ...round, shown: outcome, seeds: { serverSeed, clientSeed: '', nonce: 0 } }),
    );
    const outputs = runAll(language, programs).map(printed);
    expect(outputs.map(({ result }) => result)).toEqual(
      all.map(({ outcome }) => Math.floor(outcome.result * 100 + 1e-9) / 100),
    );
    expect(outputs[0]).toMatchObject({ previous: before(early), end: stake.end.hash });
  });

  it('agrees with the methods of unlisted sites', { skip, timeout: 60_000 }, () => {
    const outputs = runAll(
      language,
      unlisted.map((round) => recheckProgram(language, round)),
    );
    expect(outputs.map(printed)).toMatchObject(unlisted.map(({ shown }) => shown));
  });

  it('agrees with the rules of every site, game and variant', { skip, timeout: 60_000 }, () => {
    const games = Object.values(SITE_RULES).flatMap((rules) =>
      Object.values(rules.games).filter((rule) => !rule.crash),
    );
    expect(new Set(rounds.map(({ site, game }) => `${site} ${game}`)).size).toBe(games.length);
    const outputs = runAll(
      language,
      rounds.map((round) => recheckProgram(language, round)),
    );
    const hashOf = (site: string) =>
      crypto
        .createHash('sha256')
        .update(HEX_SEED, site === 'duel' ? 'hex' : 'utf8')
        .digest('hex');
    const sorted = ({ mines, drawn, ...rest }) => ({ ...rest, tiles: (mines ?? drawn)?.toSorted() });
    expect(outputs.map(printed).map(sorted)).toEqual(
      rounds.map(({ site, shown }) => sorted({ hash: hashOf(site), ...shown })),
    );
  });
});

it('gives no program for a round that cannot be dealt', () => {
  const round = {
    site: 'duel',
    game: 'dice',
    seeds: { serverSeed: 'not hex', clientSeed: '', nonce: 0 },
    params: {},
  };
  expect(recheckProgram('python', round)).toBeUndefined();
  expect(recheckProgram('python', { ...round, site: 'nowhere' })).toBeUndefined();
});
