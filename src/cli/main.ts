import { run } from './run.ts';

// A reader that has seen enough, such as `head`, closes the pipe. The exit code still tells the verdict.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(2);
  });
}

process.exitCode = await run(process.argv.slice(2), process);
// An open pipe on standard input must not keep the command waiting once its input has been refused.
if (process.argv.includes('-')) process.stdin.destroy();
