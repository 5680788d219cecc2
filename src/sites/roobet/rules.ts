import { crashRule } from '../../core/chains/crash-rule.ts';
import { withInstantBust } from '../../core/chains/formulas.ts';
import { MAX_WALK } from '../../core/chains/walk.ts';
import { USUAL_ROUNDING } from '../../core/games/crash.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { siteRules } from '../../core/site-rules.ts';
import { LINKS_2020 } from './crash-links.ts';

/** 2020 to early 2021, from chen-bill/roobet_datacollection. */
const SALT_2020 = '0000000000000000000fa3b65e43e4240d71762a5bf397d5304b2596d116859c';
/** 2023 to 2024, from IsiraUdaththa/Roobet-Crash-Analysis. Its `0x` is part of it. Today's is not known. */
const SALT_2023 = '0xd2867566759e9158bda9bf93b343bbd9aa02ce1e0c5bc2b37a2d70d391b04f14';

const FORMULA = withInstantBust(1, 25);

/** The site does not number its rounds, so a link's number counts from the end of its chain. */
const crash = crashRule({
  confirmed: true,
  formula: { ...FORMULA, draw: { ...FORMULA.draw, cutsTwice: true } },
  pay: { rounding: USUAL_ROUNDING },
  lastRound: 2 * MAX_WALK,
  chains: [
    {
      step: 'text',
      salt: SALT_2020,
      end: { round: 0, hash: '77b271fe12fca03c618f63dfb79d4105726ba9d4a25bb3f1964e435ccf9cb209' },
      links: LINKS_2020,
    },
    {
      step: 'text',
      salt: SALT_2023,
      last: 2_000_000,
      end: { round: 0, hash: '76a11ece9e181cb5f0a71e71c45ca0e431b904306b9cb161fd43025a5d3ebb8d' },
    },
  ],
  salts: [{ salt: SALT_2020 }, { salt: SALT_2023 }],
});

export const roobet = siteRules({
  id: 'roobet',
  name: 'Roobet',
  seeding: 'per-bet',
  firstNonces: [0],
  commitments: [SHA256_OF_TEXT],
  games: { crash },
});
