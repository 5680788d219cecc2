import { crashRule } from '../../core/chains/crash-rule.ts';
import { from52Bits } from '../../core/chains/formulas.ts';
import { MAX_WALK } from '../../core/chains/walk.ts';
import { USUAL_ROUNDING } from '../../core/games/crash.ts';
import { SHA256_OF_BYTES, SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { siteRules } from '../../core/site-rules.ts';
import { FIRST_LINKS, SECOND_LINKS } from './crash-links.ts';

/** The salts, ends and periods are those of bustabit/verifier. */
const FIRST_SALT = '0000000000000000004d6ec16dafe9d8370958664c1dc422f452892264c59526';
const SALT = '00000000000000000001e08b7fd44f95e3e950ac65650a8031a6d5e1750e34be';
const LAST_SEEN = 13_303_000;
const LAST_ROUND = LAST_SEEN + MAX_WALK;

/** Game 10,000,000 is left out of both chains: the site's own verifier does not count it to the first. */
const crash = crashRule({
  confirmed: true,
  formula: from52Bits(1),
  pay: { tiesWin: true, rounding: USUAL_ROUNDING },
  lastRound: LAST_ROUND,
  chains: [
    {
      step: 'text',
      rounds: [1, 9_999_999],
      surely: [1, 9_999_999],
      salt: FIRST_SALT,
      end: { round: 0, hash: '86728f5fc3bd99db94d3cdaf105d67788194e9701bf95d049ad0e1ee3d004277' },
      links: FIRST_LINKS,
    },
    {
      step: 'bytes',
      rounds: [10_000_001, LAST_ROUND],
      surely: [10_000_001, LAST_SEEN],
      salt: SALT,
      end: { round: 10_000_000, hash: '567a98370fb7545137ddb53687723cf0b8a1f5e93b1f76f4a1da29416930fa59' },
      links: SECOND_LINKS,
    },
  ],
  salts: [
    { salt: FIRST_SALT, rounds: [1, 10_000_000], surely: [1, 9_999_999] },
    // Each of these had a signature of its own in place of a salt.
    { rounds: [10_000_000, 12_279_450], surely: [10_000_001, 12_279_450] },
    { salt: SALT, rounds: [12_279_451, LAST_ROUND], surely: [12_279_451, LAST_SEEN] },
  ],
});

export const bustabit = siteRules({
  id: 'bustabit',
  name: 'bustabit',
  seeding: 'per-bet',
  firstNonces: [0],
  commitments: [SHA256_OF_BYTES, SHA256_OF_TEXT],
  games: { crash },
});
