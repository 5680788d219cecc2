import { type CrashFormula, crashRule } from '../../core/chains/crash-rule.ts';
import { from52Bits, HASH_ITSELF } from '../../core/chains/formulas.ts';
import type { Chain, Span } from '../../core/chains/source.ts';
import { MAX_WALK } from '../../core/chains/walk.ts';
import { USUAL_ROUNDING } from '../../core/games/crash.ts';

const PLAIN = from52Bits(1);
const SALTED: CrashFormula = { ...PLAIN, draw: { ...PLAIN.draw, significant: 9 } };
const UNSALTED: CrashFormula = { ...SALTED, digest: HASH_ITSELF };

const LAST_ROUND = 9_614_371 + MAX_WALK;

interface Period {
  salt: string;
  rounds: Span;
  /** Real rounds have confirmed the salt, and these are the ones that it surely dealt. */
  surely?: Span;
}

/** Each has its own chain, and none has a published end. From the history of bcgame-project/verify. */
const PERIODS: Period[] = [
  { salt: '', rounds: [1, 2_561_902] },
  {
    salt: '0000000000000000000e3a66df611d6935b30632f352e4934c21059696117f28',
    rounds: [2_561_903, 5_282_960],
    surely: [2_561_903, 5_282_960],
  },
  // It gave way to the next at some round between these two.
  {
    salt: '000000000000000000030587dd9ded1fcc5d603652da58deb670319bd2e09445',
    rounds: [5_282_961, 8_086_353],
    surely: [5_282_961, 5_929_890],
  },
  // Only third-party clients say where it ended, and what followed.
  {
    salt: '0000000000000000000301e2801a9a9598bfb114e574a91a887f2132f33047e6',
    rounds: [5_929_891, 9_614_371],
    surely: [8_086_354, 8_086_356],
  },
  {
    salt: '000000000000000000010283162e089cc99f643ee5043141412e839945afe2f9',
    rounds: [9_614_372, LAST_ROUND],
  },
];

export const crash = crashRule({
  confirmed: true,
  formula: ({ salt }) => (salt === '' ? UNSALTED : SALTED),
  pay: { rounding: USUAL_ROUNDING },
  lastRound: LAST_ROUND,
  chains: PERIODS.map((period): Chain => ({ step: 'text', ...period })),
  salts: PERIODS,
});
