/** A request that the casino answers with an error. It uses no nonce. */
export class Refusal extends Error {
  constructor(errorType, message) {
    super(message);
    this.errorType = errorType;
  }
}

export function demand(condition, message) {
  if (!condition) throw new Refusal('invalidInput', message);
}
