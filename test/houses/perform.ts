// Performs a player's script on the rig.
import { Rig } from '../rig/rig.ts';
import { replyFrame, requestFrame } from './frames.ts';

const FLASH_MS = 200;
/** Longer than the recorder waits for an answer. */
const SILENCE_MS = 16_000;
/** Long enough for the panel to be read. */
const GLANCE_MS = 250;

export class Stage {
  #tabs = new Map();
  #sockets = new Map();
  #ack = 0;
  #done = 0;

  constructor(rig, { site, url }) {
    Object.assign(this, { rig, site, url });
  }

  /** A new profile, in which the player's site is recorded. */
  static async set(player): Promise<Stage> {
    const rig = await Rig.start();
    if (player.site.setUp) await rig.setUp(new URL(player.url).origin, player.site.setUp);
    return new Stage(rig, player);
  }

  /** Performs what has been added to the script since the last call. */
  async catchUp(script): Promise<void> {
    for (const step of script.slice(this.#done)) await this[step.event](step);
    this.#done = script.length;
  }

  async #tab(name) {
    if (!this.#tabs.has(name)) {
      this.#tabs.set(name, await this.rig.open(this.url, this.site.html));
      await this.rig.advance(GLANCE_MS);
    }
    return this.#tabs.get(name);
  }

  async #send(name, request) {
    const tab = await this.#tab(name);
    if (request.route) return tab.send(request.route, request.body);
    if (!this.#sockets.has(name)) this.#sockets.set(name, tab.openSocket('/socket.io/'));
    const socket = this.#sockets.get(name);
    const ack = ++this.#ack;
    await socket.send(requestFrame(ack, request));
    const lose = () => this.#sockets.delete(name) && socket.close();
    return {
      lose,
      answer: (reply, status) => (status >= 500 ? lose() : socket.receive(replyFrame(ack, request, reply))),
    };
  }

  async exchange({ tab, request, reply, status, fate, nextClientSeed }) {
    const sent = await this.#send(tab, request);
    if (fate === 'connection') return sent.lose();
    if (fate === 'gateway') return sent.answer('<html>Bad Gateway</html>', 502);
    if (fate === 'reload') return this.reload({ tab });
    if (fate === 'silence') return this.wait({ ms: SILENCE_MS });
    await sent.answer(this.site.wrap?.(reply) ?? reply, status);
    const values = this.site.fill?.(reply, nextClientSeed);
    return values && this.fill({ tab, values });
  }

  async fill({ tab, values }) {
    const { document } = await this.#tab(tab);
    for (const [id, value] of Object.entries(values)) document.getElementById(id).value = value;
    await this.rig.advance(GLANCE_MS);
  }

  async flash({ tab, html }) {
    const shown = await this.#tab(tab);
    await shown.show(html, FLASH_MS);
    await shown.show('', 0);
  }

  async reload({ tab }) {
    this.#sockets.delete(tab);
    await (await this.#tab(tab)).reload(this.site.html);
    await this.rig.advance(GLANCE_MS);
  }

  wait({ ms }) {
    return ms > SILENCE_MS ? this.rig.clock.sleep(ms) : this.rig.advance(ms);
  }

  pause({ isPaused }) {
    return this.rig.pause(this.site.id, isPaused);
  }

  async paste({ seeds }) {
    await this.rig.advance(GLANCE_MS);
    await this.rig.ask('paste-seeds', { seeds });
  }
}

/** Notes leave a verdict alone. */
const NOTES =
  `order-unknown site-chose-client-seed biased-scheme recording-interrupted method-variant overpaid
  counter-disagrees clock-changed likely-cause`.split(/\s+/);

/** Gives the rig, once a new profile has seen the whole script. */
export async function perform(player, script = player.script): Promise<Rig> {
  const stage = await Stage.set(player);
  await stage.catchUp(script);
  return stage.rig;
}

/** The sessions in the log. `alarms` are the codes of a session's mismatches and warnings. */
export async function sessionsOf(rig: Rig) {
  return (await rig.sessions()).map((session) => ({
    ...session,
    alarms: session.findings.filter((code) => !NOTES.includes(code)),
  }));
}

export const logOf = async (player, script?) => sessionsOf(await perform(player, script));
