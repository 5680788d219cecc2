// A sitting at crash as a script of traffic, which can be given to an adapter, to the rig, or be written as a HAR.
import { Account } from '../casino/account.mjs';
import { CrashGame, cut } from '../casino/crash/game.mjs';

export { CRASH_WIRES } from './crash-wires.mjs';

export class Script {
  /** Each is a `frame`, a `request`, the `reply` to the request before it (none if lost), a `wait`, a `reconnect` or a `reload`. */
  steps = [];
  /** The next reply over HTTP is lost. */
  losesReply = false;
  /** No frame arrives. */
  isDeaf = false;

  /** `wire` has the `site` and the `url`. */
  constructor(wire) {
    this.wire = wire;
  }

  send = (data) => this.steps.push({ type: 'frame', sent: true, data });
  receive = (data) => this.isDeaf || this.steps.push({ type: 'frame', sent: false, data });

  /** The frames that `answer` sets off come before its reply. */
  call = (route, request, answer) => {
    this.steps.push({ type: 'request', route, request });
    const reply = answer();
    this.steps.push({ type: 'reply', route, request, reply: this.losesReply ? undefined : reply });
    this.losesReply = false;
  };

  async perform(rig) {
    const { site, url } = this.wire;
    if (site.endsWith('.test')) await rig.setUp(new URL(url).origin);
    if (this.startsAt) rig.clock.now = this.startsAt;
    const tab = await rig.open(url);
    let [socket, request] = [tab.openSocket(), undefined];
    for (const step of this.steps) {
      if (step.type === 'frame') await (step.sent ? socket.send(step.data) : socket.receive(step.data));
      else if (step.type === 'wait') await rig.clock.sleep(step.ms);
      else if (step.type === 'request') request = tab.send(step.route, step.request);
      else if (step.type === 'reply') await (step.reply ? request.answer(step.reply) : request.lose());
      else {
        await (step.type === 'reload' ? tab.reload() : socket.close());
        socket = tab.openSocket();
      }
    }
    return tab;
  }
}

/** One player at the practice casino's game, over one of `CRASH_WIRES`. */
export class Sitting extends Script {
  game;
  account;
  page;

  constructor(wire, secret = 'crash') {
    super(wire);
    this.game = new CrashGame(wire.chain(secret), secret);
    this.game.byHand = true;
    this.game.crowd = 2;
    this.account = new Account('practice-player', secret);
    this.page = wire.connect(this.game, this.account, this);
  }

  /** `type` is `reload` or `reconnect`, and `meanwhile` happens unseen. */
  interrupt(type, meanwhile = () => {}) {
    this.page.close();
    meanwhile();
    this.steps.push({ type });
    this.page = this.wire.connect(this.game, this.account, this);
  }

  /** Lets rounds go by until the one that takes bets will reach 2×, or will not reach 1.5×. */
  awaitRound(wins) {
    while (wins ? cut(this.game.round.result) < 2 : cut(this.game.round.result) >= 1.5) this.game.finish();
    return this.game.round;
  }

  /** One bet at 1.5×, to its end. */
  play(wins) {
    this.awaitRound(wins);
    this.page.bet(1.5);
    this.game.climb(1.2);
    return this.game.finish();
  }

  playByHand() {
    this.awaitRound(true);
    this.page.bet(50);
    this.game.climb(1.25);
    this.page.cashOut();
    return this.game.finish();
  }
}
