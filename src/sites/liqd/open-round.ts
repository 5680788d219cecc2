import type { Fact } from '../../core/observation.ts';
import type { HttpRequest } from '../adapter.ts';
import { minesState, type Round, UNREADABLE } from '../facts.ts';
import { object, readJson, whole } from '../json.ts';

/** The answer to a safe tile names neither round nor tile, so it is tied to the round that was open when it was asked. */
export class OpenRound {
  #round: Round | undefined;
  readonly #askedIn = new WeakMap<HttpRequest, string | undefined>();

  betSent(): void {
    this.#round = undefined;
  }

  stepSent(request: HttpRequest): void {
    this.#askedIn.set(request, this.#round?.id);
  }

  follow(facts: Fact[]): void {
    for (const fact of facts) {
      if (fact.kind !== 'round' || fact.game !== 'mines') continue;
      if (fact.open && fact.id !== this.#round?.id) this.#round = fact;
      else if (!fact.open && (fact.continued || fact.id === this.#round?.id)) this.#round = undefined;
    }
  }

  /** Nothing if the round began before this page or has ended. Its settling reply lists the picks. */
  answeredSafe(request: HttpRequest): Fact[] {
    const round = this.#round;
    if (!round || this.#askedIn.get(request) !== round.id) return [];
    const tile = whole(object(readJson(request.body)).tile);
    if (tile === undefined) return [UNREADABLE];
    const picks = [...new Set([...(round.params.picks ?? []), tile])];
    const params = { ...round.params, picks };
    const state = minesState({ params, mines: undefined, safe: picks.length, bust: false });
    this.#round = { ...round, ...state, sentClientSeed: undefined, continued: true };
    return [this.#round];
  }
}
