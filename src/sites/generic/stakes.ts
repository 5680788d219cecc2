// A bet's stake, and the units that sites count money in.

import { decimalIn, type FlatJson, findLeaf, flatten, type Leaf, numberIn } from '../toolkit/flat-json.ts';

const FRACTIONS = 'cents|minor|sats|satoshis?|lamports|wei|nano|micros?|raw|atomic|(?:base )?units';
const COINS = 'usd[tc]?|eur|sol|eth|btc|ton|coins|credits|chips|points|tokens';

/** What may follow the name of an amount, as in `betRaw`, `stakeUsd` or `amountInCents`. */
export const UNIT = `( in)?( (${COINS}))?( (${FRACTIONS}))?`;
export const STAKE_FIELD = new RegExp(`^(total )?(bet|stake|wager|amount)( (amount|size|value))?${UNIT}$`);
const IN_FRACTIONS = new RegExp(`(?: in)? (${FRACTIONS})$`);

/** `raw` for `bet raw`. Undefined for an amount in whole coins. */
export const fractionOf = (name: string): string | undefined => IN_FRACTIONS.exec(name)?.[1];

export const asDecimal = (number: number) => decimalIn(Number(number.toPrecision(12)));

/** 100 if `to` is `from` in cents, and so on. Undefined unless one is the other in some unit. */
export function unitBetween(from: number, to: number): number | undefined {
  const power = Math.round(Math.log10(to / from));
  return Math.abs(power) !== 1 && Math.abs(to / from / 10 ** power - 1) < 1e-9 ? 10 ** power : undefined;
}

/** At roulette it is the sum of the chips in `bets`. */
export function stakeIn(request: FlatJson): string | undefined {
  const sum = (chips: unknown) =>
    Array.isArray(chips) && chips.length > 0
      ? asDecimal(
          chips.reduce((all, chip) => all + Number(findLeaf(flatten(chip), STAKE_FIELD, numberIn)), 0),
        )
      : undefined;
  return findLeaf(request, STAKE_FIELD, decimalIn) ?? findLeaf(request, /^bets$/, sum);
}

/** Learns how many of a site's `raw` make a coin, from a reply that gives an amount both ways. */
export class Fractions {
  readonly #perCoin = new Map<string, number>();

  learn({ leaves }: FlatJson): void {
    for (const { name, context, value } of leaves) {
      const fraction = fractionOf(name);
      if (!fraction) continue;
      const twin = leaves.find((leaf) => leaf.context === context && leaf.name === wholeName(name));
      const unit = twin && unitBetween(Number(twin.value), Number(value));
      if (unit && unit > 1) this.#perCoin.set(fraction, unit);
    }
  }

  /** `betRaw: "250000000"` becomes `bet: 2.5`, once that is known. */
  inCoins(body: FlatJson): FlatJson {
    const convert = (leaf: Leaf): Leaf => {
      const unit = this.#perCoin.get(fractionOf(leaf.name) ?? '');
      return unit ? { ...leaf, name: wholeName(leaf.name), value: Number(leaf.value) / unit } : leaf;
    };
    return { ...body, leaves: body.leaves.map(convert) };
  }
}

const wholeName = (name: string) => name.replace(IN_FRACTIONS, '');
