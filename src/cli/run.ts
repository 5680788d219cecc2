import { version } from '../../package.json';
import { InputError } from '../formats/input-error.ts';
import { explain } from './explain.ts';
import { nearest } from './nearest.ts';
import { odds } from './odds.ts';
import { scrub } from './scrub.ts';
import { sites } from './sites.ts';
import { printLines, type Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { verify } from './verify.ts';
import { say } from './words.ts';

const UNREADABLE = 2;

const COMMANDS = new Map([
  ['verify', verify],
  ['explain', explain],
  ['odds', odds],
  ['scrub', scrub],
  ['sites', sites],
]);

async function dispatch(argv: string[], terminal: Terminal): Promise<number> {
  const [name = '', ...rest] = argv;
  const wantsHelp = name === 'help' || argv.includes('--help') || name === '-h' || rest[0] === '-h';
  // After `explain`, `--version` is a setting of a game.
  const wantsVersion = name === '-V' || (name !== 'explain' && argv.includes('--version'));
  if (wantsHelp || wantsVersion) {
    await printLines(terminal, [wantsHelp ? say('cliHelp') : version]);
    return 0;
  }
  if (argv.length === 0) {
    terminal.stderr.write(`${say('cliHelp')}\n`);
    return UNREADABLE;
  }
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(say('cliUnknownCommand', name, nearest(name, [...COMMANDS.keys()])));
  return command(rest, terminal);
}

/** Runs the command and gives its exit code. Nothing is thrown, since Node would exit with 1, a mismatch. */
export async function run(argv: string[], terminal: Terminal): Promise<number> {
  try {
    return await dispatch(argv, terminal);
  } catch (error) {
    const expected = error instanceof UsageError || error instanceof InputError;
    const message = expected ? error.message : say('cliInternalError', String(error));
    terminal.stderr.write(`${say('cliError', message)}\n`);
    return UNREADABLE;
  }
}
