import type { Terminal } from './terminal.ts';
import { formatNumber } from './words.ts';

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** A bar on standard error, for a terminal only and only once the work has taken a moment. */
export class Progress {
  private drawnAt = Date.now();
  private visible = false;

  constructor(private readonly terminal: Terminal) {}

  /** Without a total, `done` is a number of bytes. */
  show(done: number, total?: number): void {
    const { stderr, env } = this.terminal;
    if (!stderr.isTTY || env.TERM === 'dumb' || Date.now() - this.drawnAt < REDRAW_MS) return;
    const share = total ? Math.min(1, done / total) : 0;
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    stderr.write(
      CLEAR_LINE + (total ? `${bar} ${Math.floor(share * 100)}%` : `${formatNumber(done / 1e6, 0)} MB`),
    );
    this.drawnAt = Date.now();
    this.visible = true;
  }

  clear(): void {
    if (this.visible) this.terminal.stderr.write(CLEAR_LINE);
    this.visible = false;
  }
}
