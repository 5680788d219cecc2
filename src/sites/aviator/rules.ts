import { crashRule } from '../../core/chains/crash-rule.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { FLOATS_52, limboDraw } from '../../core/schemes/parts.ts';
import { siteRules } from '../../core/site-rules.ts';

/** Two third parties reconstruct it so. Spribe's own text and a whole real round were not found. */
const crash = crashRule({
  confirmed: false,
  kind: 'players',
  formula: {
    digest: { hash: 'sha512', message: '{server}{client}' },
    numbers: FLOATS_52,
    draw: limboDraw('complement', 3),
  },
});

export const aviator = siteRules({
  id: 'aviator',
  name: 'Aviator',
  seeding: 'per-bet',
  firstNonces: [0],
  commitments: [SHA256_OF_TEXT],
  commitmentUnknown: true,
  games: { crash },
});
