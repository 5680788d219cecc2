import type { CrashRule } from '../../core/chains/crash-rule.ts';
import type { CrashAnswers } from '../../core/chains/judge.ts';
import { chainsOf, stepOf } from '../../core/chains/known-links.ts';
import { type CrashRound, crashSeeds } from '../../core/chains/result.ts';
import { assign, type Code, code, constant, join, literal, print } from '../../core/games/shapes/code.ts';
import { plainHash } from './digests.ts';

/** What a crash round's program has of its own: its inputs and, on a chain, the steps to the rounds before. */
export function crashParts(
  rule: CrashRule,
  round: CrashRound,
  { result: { salt = '' } }: CrashAnswers,
): { inputs: Code; chain?: Code } {
  const { kind } = rule.crash;
  const { serverSeed } = crashSeeds(rule, round.serverSeed ?? '', salt);
  const name = { chain: 'salt', beacon: 'beacon', players: 'players' }[kind];
  const asText = code(
    'bytes.fromhex(beacon).decode("utf-8", "replace")',
    'Buffer.from(beacon, "hex").toString()',
  );
  const inputs = join(
    '\n',
    constant('server_seed', 'serverSeed', literal(serverSeed)),
    assign(name, literal(salt)),
    constant('client_seed', 'clientSeed', kind === 'beacon' ? asText : code(name, name)),
    kind === 'beacon' && assign('nonce', code('0', '0')),
  );
  if (kind !== 'chain') return { inputs };

  const chain = chainsOf(rule, round, salt).at(-1);
  const before = (hash: Code) => plainHash('sha256', hash, stepOf(rule, chain) === 'bytes');
  const previous = print('previous', before(code('server_seed', 'serverSeed')));
  if (!chain?.end || !chain.rounds || round.round === undefined) return { inputs, chain: previous };
  const steps = round.round - chain.end.round;
  const step = before(code('link', 'link'));
  const toEnd = code(
    `# It must be ${chain.end.hash}.\nlink = server_seed\nfor _ in range(${steps}):\n    link = ${step.python}`,
    `// It must be ${chain.end.hash}.\nlet link = serverSeed;\nfor (let i = 0; i < ${steps}; i++) link = ${step.javascript};`,
  );
  return { inputs, chain: join('\n\n', previous, join('\n', toEnd, print('end', code('link', 'link')))) };
}
