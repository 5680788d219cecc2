// Published rounds, one or two of each site.

/** lotuseuy/stake-provably-fair-verifier. The games before it were 2.11, 2.90, 1.16, 6.46, 3.96, 1.40 and 1.21. */
export const STAKE = {
  site: 'stake',
  round: '602161',
  serverSeed: 'cb6291becd51cee276648cc18795ad3858c830755fa73b7de921a01a4c09854a',
  shown: '1.23',
};
export const STAKE_602154 = 'f951df36a7a0781b332493fe5d0fe38f64a0517d9318c20a664ff88142b89699';

/** GuyPaddock/BcGameCrashAnalyzer */
export const BCGAME = {
  site: 'bcgame',
  round: '4905154',
  serverSeed: '43d8f6cdcb97c781cf497f8f89cd2b8ed8088fff3a471a7cf789cf4dac755e14',
  shown: '3.49',
};
export const BCGAME_SALT = '0000000000000000000e3a66df611d6935b30632f352e4934c21059696117f28';

/** deduzzo/bustabit-scripts */
export const BUSTABIT = {
  site: 'bustabit',
  round: '12637653',
  serverSeed: '1d14437f5eacf76cc742c3c44193397da2de783167675f8a06e151a27e4e7ede',
  shown: '3.07',
};

/** ProvablyFair-org/Gamdom-Crash, on the chain that has no published end. */
export const GAMDOM = {
  site: 'gamdom',
  round: '12126782',
  serverSeed: 'de7175e4733f27cf0775bab0fe9d649b87e28cc662325ebd076fbb14da84bb89',
  shown: '3.14',
};

/** chen-bill/roobet_datacollection */
export const ROOBET = {
  site: 'roobet',
  serverSeed: 'e379b518646b7e1439db5bb47abfc71a4f6149c1cb7321bde1f7ea2c6cfe454e',
  shown: '14.39',
};

/** ProvablyFair-org/duel-crash */
export const DUEL = {
  site: 'duel',
  serverSeed: '1aa2cdf89e4a343ff87506dfbb9b499d6c0d611b42c4a492d03142c5b19b15ad',
  serverSeedHash: '0de334012a05c96515b71dbae98e622aaaf54cf3ffb9df1d235fcccb2ad630cf',
  shown: '2.64',
  settings: {
    drandRound: '27798200',
    beacon:
      '84bc2ddf291e7996c6c9d6d791e24d9e3aa69ea279e220d755d0a0222b900eac6c81f9473ab755d751ed07a473be98c7',
  },
};
