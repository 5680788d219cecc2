/** A set that forgets its oldest members, so that a tab left open for days does not grow. */
export class Recent<T> {
  readonly #members = new Set<T>();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  has(member: T): boolean {
    return this.#members.has(member);
  }

  /** Returns whether it was new. */
  add(member: T): boolean {
    if (this.#members.has(member)) return false;
    this.#members.add(member);
    if (this.#members.size > this.#limit) this.#members.delete(this.#members.values().next().value as T);
    return true;
  }
}
