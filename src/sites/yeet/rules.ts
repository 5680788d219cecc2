// From the audit ProvablyFair-org/yeet-risky-click-hilo. Its receipts have no client seed, and nobody has replayed a
// draw, so no game has a rule. The prices of a hilo round need none.
import { SHA256_OF_BYTES } from '../../core/schemes/commitment.ts';
import { siteRules } from '../../core/site-rules.ts';

export const yeet = siteRules({
  id: 'yeet',
  name: 'YEET',
  seeding: 'pair',
  firstNonces: [0, 1],
  commitments: [SHA256_OF_BYTES],
  advertised: { hilo: { percent: '99.00', seen: '2026-11-06', source: '"RTP 99.00%" in its Rules dialog' } },
  games: {},
});
