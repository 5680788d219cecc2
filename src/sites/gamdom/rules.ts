import { crashRule } from '../../core/chains/crash-rule.ts';
import { withInstantBust } from '../../core/chains/formulas.ts';
import { MAX_WALK } from '../../core/chains/walk.ts';
import { USUAL_ROUNDING } from '../../core/games/crash.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { siteRules } from '../../core/site-rules.ts';
import { CRASH_LINKS } from './crash-links.ts';

/** From the site's verifier of January 2026. The rounds are from ProvablyFair-org/Gamdom-Crash. */
const SALT = '000000000000000007a9a31ff7f07463d91af6b5454241d5faf282e5e0fe1b3a';
const LAST_SEEN = 12_126_782;
const LAST_ROUND = LAST_SEEN + MAX_WALK;

const crash = crashRule({
  confirmed: true,
  formula: withInstantBust(2, 100),
  pay: { rounding: USUAL_ROUNDING },
  lastRound: LAST_ROUND,
  chains: [
    {
      step: 'text',
      rounds: [5_257_548, 12_080_359],
      surely: [5_257_548, 12_080_359],
      salt: SALT,
      end: { round: 5_257_547, hash: '1d75b6cfadffdfc7dea5b7ed2c463c909571430c8f08fd3d0042b66661a8e4fc' },
      links: CRASH_LINKS,
    },
    // It began somewhere after the other's last known round, and does not lead to that one's end.
    { step: 'text', rounds: [12_126_744, LAST_ROUND], surely: [12_126_744, LAST_SEEN], salt: SALT },
  ],
  salts: [{ salt: SALT, surely: [5_257_548, LAST_SEEN] }],
});

export const gamdom = siteRules({
  id: 'gamdom',
  name: 'Gamdom',
  seeding: 'per-bet',
  firstNonces: [0],
  commitments: [SHA256_OF_TEXT],
  advertised: {
    crash: { percent: '99', seen: '2026-09', source: 'ProvablyFair-org/Gamdom-Crash' },
  },
  games: { crash },
});
