import { dice } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { keno } from '../../core/games/keno.ts';
import { mines } from '../../core/games/mines.ts';
import type { Params } from '../../core/play.ts';
import type { Setting } from '../../core/rules.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { FLOATS, ROLL_TO_99_99, sample, UNBIASED_WORDS } from '../../core/schemes/parts.ts';
import type { DigestSpec } from '../../core/schemes/spec.ts';
import { siteRules } from '../../core/site-rules.ts';

const LABEL: Setting = { name: 'label', kind: 'text', decides: 'outcome' };

/** The description leaves open how a partner is drawn and which end of the list is used. */
const SHUFFLE_SETTINGS: Setting[] = [
  { name: 'draw', kind: 'choice', values: ['float', 'unbiased'], initial: 'float', decides: 'outcome' },
  { name: 'end', kind: 'choice', values: ['first', 'last'], initial: 'first', decides: 'outcome' },
  LABEL,
];

function labelled(game: string, { label = game }: Params): DigestSpec {
  return { hash: 'sha256', key: '{server}', message: '{client}:{nonce}:{label}:{cursor}', label };
}

function shuffled(game: string, first: 0 | 1) {
  return (params: Params) => ({
    digest: labelled(game, params),
    numbers: params.draw === 'unbiased' ? UNBIASED_WORDS : FLOATS,
    draw: { ...sample('swap-backward', first), fromEnd: params.end === 'last' },
  });
}

/** Described at toshilabs.com/blog/provably-fair-games. No casino is known to use it. */
export const labelledStream = siteRules({
  id: 'labelled-stream',
  name: 'Labelled stream',
  isScheme: true,
  seeding: 'pair',
  firstNonces: [0],
  commitments: [SHA256_OF_TEXT],
  games: {
    dice: gameRule(dice, {
      confirmed: false,
      methods: {
        standard: (params) => ({
          digest: labelled('dice', params),
          numbers: UNBIASED_WORDS,
          draw: ROLL_TO_99_99,
        }),
      },
      settings: [LABEL],
    }),
    mines: gameRule(mines, {
      confirmed: false,
      methods: { standard: shuffled('mines', 0) },
      settings: SHUFFLE_SETTINGS,
    }),
    keno: gameRule(keno, {
      confirmed: false,
      methods: { standard: shuffled('keno', 1) },
      settings: SHUFFLE_SETTINGS,
    }),
  },
});
