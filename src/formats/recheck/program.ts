import { crashRuleOf } from '../../core/chains/crash-rule.ts';
import { settingsOf } from '../../core/check-round.ts';
import { explainHash, explainRound } from '../../core/explain-round.ts';
import { type Code, code, constant, join, type Language, literal } from '../../core/games/shapes/code.ts';
import type { Outcome, Params } from '../../core/play.ts';
import type { Seeds, SiteRules } from '../../core/rules.ts';
import { usesPlaceholder } from '../../core/schemes/digest.ts';
import type { MethodChoice } from '../../core/schemes/method-choice.ts';
import type { MethodSpec } from '../../core/schemes/spec.ts';
import { rulesFor } from '../../sites/rules.ts';
import { crashParts } from './crash.ts';
import { digestStream, oneDigest, printHash, rowStarter } from './digests.ts';
import { integerBelow, nextFraction, valueStream } from './numbers.ts';
import { sampler } from './samples.ts';

export type { Language };

export interface ProgramRound {
  site: string;
  /** For an unlisted site. */
  method?: MethodChoice | undefined;
  /** In place of both, where a crash formula was found for it. */
  rules?: SiteRules | undefined;
  game: string;
  /** Of a crash round only `serverSeed` counts, which is its hash. Its salt or beacon is in `params`. */
  seeds: Seeds;
  /** Crash: the game number and the address, which may say which salt is its own. */
  round?: number | undefined;
  host?: string | undefined;
  params: Params;
  /** Chooses among the site's published variants, and says how many cards to deal. */
  shown?: Outcome | undefined;
  hash?: string | undefined;
}

function importsFor({ python, javascript }: Code): Code {
  const modules = ['hashlib', 'hmac', 'itertools', 'json', 'math'].filter((name) =>
    python.includes(`${name}.`),
  );
  const functions = ['createHash', 'createHmac'].filter((name) => javascript.includes(`${name}(`));
  return code(`import ${modules.join(', ')}`, `import { ${functions.join(', ')} } from "node:crypto";`);
}

/** A game's own code, after the functions that it calls. */
function withHelpers({ digest, numbers, draw }: MethodSpec, own: Code): Code {
  const dealing = join('\n\n', draw.kind === 'sample' && sampler(draw), own);
  const calls = (name: string) => dealing.python.includes(`${name}(`);
  const next = (calls('below') && integerBelow(numbers)) || (calls('fraction') && nextFraction(numbers));
  if (!next) {
    const cursor = usesPlaceholder(digest, '{cursor}') && constant('cursor', 'cursor', code('0', '0'));
    return join('\n\n', join('\n', cursor, oneDigest(digest)), dealing);
  }
  return join(
    '\n\n',
    digestStream(digest, numbers.wraps),
    valueStream(numbers),
    next,
    calls('start_row') && rowStarter(!numbers.fresh),
    dealing,
  );
}

/**
 * A program that prints the seed's hash and the round's outcome with only the language's standard library.
 * Undefined if the rules cannot deal the round.
 */
export function recheckProgram(language: Language, round: ProgramRound): string | undefined {
  const { site, game, seeds, shown: outcome, hash } = round;
  const rules = round.rules ?? rulesFor(site, round.method);
  const play = { game, params: round.params, outcome };
  const stated = { site, ...play, ...seeds, round: round.round, host: round.host };
  const { working, check } = (rules && explainRound(rules, stated)) ?? {};
  const own = working && rules?.games[game]?.program?.(settingsOf(play), working.spec.draw, working.outcome);
  if (!rules || !working || !own) return undefined;

  const { digest } = working.spec;
  const uses = (name: string) => usesPlaceholder(digest, `{${name}}`);
  const rule = crashRuleOf(rules, game);
  const crash = rule && check?.crash && crashParts(rule, stated, check.crash);
  const inputs =
    crash?.inputs ??
    join(
      '\n',
      constant('server_seed', 'serverSeed', literal(seeds.serverSeed)),
      constant('client_seed', 'clientSeed', literal(seeds.clientSeed)),
      uses('nonce') && constant('nonce', 'nonce', code(`${seeds.nonce}`, `${seeds.nonce}`)),
      uses('label') && constant('label', 'label', literal(digest.label ?? '')),
    );
  const body = join(
    '\n\n',
    crash?.chain === undefined && printHash(explainHash(rules, seeds.serverSeed, hash)),
    withHelpers(working.spec, own),
    crash?.chain,
  );
  return `${join('\n\n', importsFor(body), inputs, body)[language]}\n`;
}
