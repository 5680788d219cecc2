import { crashRule } from '../../core/chains/crash-rule.ts';
import { from32Bits } from '../../core/chains/formulas.ts';
import type { Span } from '../../core/chains/source.ts';
import { CRASH_LINKS } from './crash-links.ts';
import { ROUNDING } from './originals-rules.ts';

const LINKS = 10_000_000;
/** From the seeding event, bitcointalk topic 5162888. */
const SALT = '0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4';
/** From EdoanR/stake-crash-history. No round has confirmed it. */
const US_SALT = '000000000000000000066448f2f56069750fc40c718322766b6bdf63fdcf45b8';

/** An archive of January 2026 still has that salt. */
const SEEN: Span = [1, 7_798_297];

const CRASH = from32Bits(1);
const PAY = { rounding: ROUNDING, highest: 1_000_000 };

export const crash = crashRule({
  confirmed: true,
  formula: { ...CRASH, draw: { ...CRASH.draw, ceiling: PAY.highest } },
  pay: PAY,
  lastRound: LINKS,
  isOnlyInHistory: true,
  chains: [
    {
      step: 'text',
      rounds: [1, LINKS],
      surely: SEEN,
      last: LINKS,
      salt: SALT,
      end: { round: 0, hash: '78a9757d3be42b74a3f70239078ad9317125fe9ee630d5bdada46de963e56752' },
      links: CRASH_LINKS,
    },
    { step: 'text', rounds: [1, LINKS], salt: US_SALT, host: 'stake.us' },
  ],
  salts: [
    { salt: SALT, surely: SEEN },
    { salt: US_SALT, host: 'stake.us' },
  ],
});

/** The salts are from Kyran121/provably-fair-verifierform-stake. Which rounds each dealt is not known. */
export const slide = crashRule({
  confirmed: true,
  formula: from32Bits(2),
  pay: { rounding: ROUNDING },
  lastRound: 2 * LINKS,
  isOnlyInHistory: true,
  salts: [
    { salt: '0000000000000000000b20f796f5421cac95c4efb06c6bbf6408d6f9b5d7b9dc' },
    { salt: '00000000000000000000644330e1340fc6e894a95c37060bdd180ed11d068944' },
  ],
});
