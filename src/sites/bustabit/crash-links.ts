import type { ChainLink } from '../../core/chains/source.ts';

/** Walked back from the last, which is from bustabit/autobet. */
export const FIRST_LINKS: ChainLink[] = [
  { round: 200_000, hash: '0204db4afc23b91fa37a877de9a7b6b3882a1287d29ba299a946c28754375dfd' },
  { round: 336_749, hash: '6774ddd3dfe94e2c966d4ca5c5ed6dcd1f6a4fdab87ad12677ee7c5b96d6a3f5' },
];

/** Walked back from the last, which is from deduzzo/bustabit-scripts. */
export const SECOND_LINKS: ChainLink[] = [
  { round: 10_200_000, hash: '49ad57ecd52114525f5a2604992b889f3f7a4d26f0816319e2bea39a4406b2fd' },
  { round: 10_400_000, hash: '6bbc3bd4a28d8153f3144323af412d6d7b2dcca86520b6bdc2a8379df1709069' },
  { round: 10_600_000, hash: '26c27c9d6bc309c21cb75d8167f6ade0780c97c4cdc2e8190f17b680aea30b73' },
  { round: 10_800_000, hash: '70e8296ccaf3af994b8b0391a09c0b7d05661e188c64e1036d7e9293e7afe35f' },
  { round: 11_000_000, hash: '87bcd406d9c7f1f32f45b9707323aea479e6179f19b1f3faff1638fd7fa5e43b' },
  { round: 11_200_000, hash: 'd3df5e1c266e2225835c59e7fc33158ab8bdf73cfe8e9214eca5f47a12a35138' },
  { round: 11_400_000, hash: 'c846457d48713ab98df9707da431466505469c8a09725ccfb36003a01ab9c956' },
  { round: 11_600_000, hash: '94597a0dd4ebc4cf9a3803152f7ee2ef845c162a4b915db9f543fa2449e53f64' },
  { round: 11_800_000, hash: '2f2365c05ec93b689727d6b12de1d10ac6a343f9f8ad9952427ad27f8b8862b6' },
  { round: 12_000_000, hash: '183b6716f4dd196d3562296dd3c78e21bd95f9aa76f0a904fe5f1719079027bd' },
  { round: 12_200_000, hash: '5b1d9511312715cc54d099a4f3e57acc82366b763ec1cc73e8efe969e0823c18' },
  { round: 12_400_000, hash: '5961d39616f1469de2db13a214936d73b1cc4c130f4a8adb678d2a99e9b572a7' },
  { round: 12_600_000, hash: 'a0e6c23dff0cc21f10c3cc85e245e8346db17df4a32abe0ff42dee1e882214d1' },
  { round: 12_800_000, hash: 'c1d4a895ccbd1087ff95532d65f990e48421c9d81ba4c858a816c9a70c3a9b87' },
  { round: 13_000_000, hash: '450db709ad574c61c2848c7feb65fdfafc7e7028c67bbd32c103afcff27c5edb' },
  { round: 13_200_000, hash: '1be3f7ebcf6c30bdae50c0e91f273298149e32e0fd245af3ac065b374c7dcdad' },
  { round: 13_303_000, hash: 'df5d54b8ca42cb40ea80e8ba74b3281f7b9d49bc27fecbe104847de1e91e4929' },
];
