import type { ChainLink } from '../../core/chains/source.ts';

/** Walked back from the last, a round of September 2020. */
export const LINKS_2020: ChainLink[] = [
  { round: 200_000, hash: 'b96a528779dde5ad5a6c77a858a6c791cd2131f15d179bf297d461723c08eb0d' },
  { round: 400_000, hash: '5badccd628ede2073c4f76feee16c3d4ba8bef104bc021286b9b39414c1f8a6c' },
  { round: 600_000, hash: 'f29b0cc426b7cae67e64ffd49181ad5f3265e60c22ce5534976e6c928e5d7c9b' },
  { round: 800_000, hash: '8b5eba7589f0de63c72640d8db708f7e5a8c58c9104e52aeece12b0180607d1b' },
  { round: 876_149, hash: '6529c6a9423550173ab7817b0cfe12e0fb1fd04db2f4840097e4dd4f4cc0a4d4' },
];
