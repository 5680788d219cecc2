import { storedValues } from '../../core/kept-values.ts';
import type { FactOf } from '../../core/observation.ts';
import type { Outcome } from '../../core/play.ts';
import type { ResultField } from '../../core/result-fields.ts';
import type { DealtFrom } from './bet-talk.ts';
import { find, type Message, names, numberIn, type Talk } from './message.ts';
import { mineCountIn, pickIn, withMinesStep } from './mines.ts';
import { GAMES, STAKE } from './purpose.ts';
import { Recent } from './recent.ts';
import { valuesOf } from './values.ts';

type Round = FactOf<'round'>;

const ROLL = /^((dice|final) )?(roll|rolled)( (result|value|number))?$|^dice (result|value)$/;
const RESULT = /^(result|outcome|lucky number|(result|outcome) (value|number|multiplier))$/;
const PAYOUT = /^(payout|winnings|(payout|win) amount)$/;

function decimalIn(value: unknown): string | undefined {
  const number = numberIn(value);
  return number === undefined || number < 0 ? undefined : String(value);
}

function idIn({ leaves }: Message): string | undefined {
  const isId = (name: string, context: string) =>
    /^(bet|round|game|roll) (id|uuid)$/.test(name) ||
    (name === 'id' && /\b(bet|round|game|roll|play)$/.test(context));
  const leaf = leaves.find(
    ({ name, context, value }) => isId(name, context) && /^(?=.*\d)[\w-]{1,64}$/.test(String(value)),
  );
  return leaf && String(leaf.value);
}

/** A tilde marks an id that is not the site's. */
const newId = () => `~${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

function gameOf(talk: Talk): string {
  const named = GAMES.exec(talk.route.replace(/\bmine(sweeper)?\b/, 'mines'))?.[0];
  if (named) return named;
  if (mineCountIn(talk) !== undefined) return 'mines';
  return /\broll\b/.test(talk.route) || names(talk.reply, ROLL) ? 'dice' : 'unknown';
}

function outcomeOf(game: string, reply: Message): Outcome | undefined {
  const number = find(reply, ROLL, numberIn) ?? find(reply, RESULT, numberIn);
  if (number === undefined) return undefined;
  if (game === 'dice') return { roll: number };
  return game === 'limbo' ? { result: number } : undefined;
}

/** Turns bets and their later steps into rounds. */
export class Rounds {
  readonly #fields: () => ResultField[] | undefined;
  #last: { round: Round; siteId: string | undefined } | undefined;
  readonly #ids = new Recent<string>(1000);

  /** `fields` gives those that the site's method reads. */
  constructor(fields: () => ResultField[] | undefined) {
    this.#fields = fields;
  }

  /** Whether an exchange that names no stake belongs to the round in play. */
  continues(talk: Talk): boolean {
    if (!this.#last || !talk.acts || names(talk.request, STAKE)) return false;
    const { round, siteId } = this.#last;
    const isAtMines = round.open === true && pickIn(talk) !== undefined;
    return isAtMines || (round.open === true && siteId !== undefined && idIn(talk.request) === siteId);
  }

  /** `/reveal` may open a tile or give up the seed. It is a step if it names a tile or a round, or one is in play. */
  takesSteps(talk: Talk): boolean {
    const round = this.#last?.round;
    if (round?.open) return true;
    if (names(talk.request, STAKE)) return false;
    const namesRound = pickIn(talk) !== undefined || idIn(talk.request) !== undefined;
    return namesRound || (round !== undefined && !/\breveal\b/.test(talk.route));
  }

  start(talk: Talk, dealtFrom: DealtFrom): Round {
    const siteId = idIn(talk.reply);
    // An id that the page sent, or that comes again, names a table or a kind of game.
    const isOwn = siteId !== undefined && siteId !== idIn(talk.request) && this.#ids.add(siteId);
    const amount = find(talk.request, STAKE, decimalIn);
    const round: Round = {
      kind: 'round',
      id: isOwn ? siteId : newId(),
      game: gameOf(talk),
      params: {},
      amount,
      ...dealtFrom,
    };
    return this.#advance(round, siteId, talk);
  }

  /** Undefined for a step of a round that was not seen to start and cannot be named. */
  step(talk: Talk, dealtFrom: DealtFrom): Round | undefined {
    const siteId = idIn(talk.request) ?? idIn(talk.reply);
    const last = this.#last;
    const isOther = siteId !== undefined && last?.siteId !== undefined && siteId !== last.siteId;
    if (last && !isOther) {
      const { round } = last;
      // One closed board takes no more picks: these belong to a round whose start was missed.
      if (round.game === 'mines' && round.outcome?.mines) return undefined;
      const seeds = {
        nonce: round.nonce ?? dealtFrom.nonce,
        hash: round.hash ?? dealtFrom.hash,
        // The client seed may have been changed since the round began.
        clientSeed: round.clientSeed ?? (dealtFrom.sentClientSeed ? undefined : dealtFrom.clientSeed),
      };
      return this.#advance({ ...round, ...seeds, continued: true }, last.siteId, talk);
    }
    if (siteId === undefined) return undefined;
    return this.#advance(
      { kind: 'round', id: siteId, game: gameOf(talk), params: {}, hash: dealtFrom.hash, continued: true },
      siteId,
      talk,
    );
  }

  #advance(known: Round, siteId: string | undefined, talk: Talk): Round {
    const values = storedValues(known.game, { ...known.values, ...valuesOf(talk.reply) }, this.#fields());
    const round: Round = {
      ...known,
      ...(known.game === 'mines'
        ? withMinesStep(talk, known)
        : { outcome: known.outcome ?? outcomeOf(known.game, talk.reply) }),
      payout: find(talk.reply, PAYOUT, decimalIn) ?? known.payout,
      values,
    };
    this.#last = { round, siteId };
    return round;
  }
}
