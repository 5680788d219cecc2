import type { SettingName } from '../../core/play.ts';
import { SettingsSchema } from '../../core/play.ts';
import type { Meaning } from '../../formats/meanings.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { settingLabel } from '../verifier/setting-fields.tsx';

const NAMES: Record<Exclude<Meaning, SettingName>, MessageKey> = {
  site: 'commonSite',
  game: 'commonGame',
  serverSeed: 'commonServerSeed',
  serverSeedHash: 'commonServerSeedHash',
  clientSeed: 'commonClientSeed',
  nonce: 'commonNonce',
  result: 'importMeansResult',
  amount: 'commonAmount',
  payout: 'commonPayout',
  multiplier: 'commonMultiplier',
  currency: 'importMeansCurrency',
  id: 'commonBetId',
  at: 'importMeansTime',
  link: 'importMeansLink',
  safe: 'importMeansSafe',
  hit: 'importMeansHit',
  hands: 'importMeansHands',
  steps: 'importMeansSteps',
  rotation: 'importMeansRotation',
  distance: 'importMeansDistance',
  method: 'importMeansMethod',
  round: 'importMeansRound',
  unused: 'importMeansNothing',
};

const isSetting = (meaning: Meaning): meaning is SettingName => meaning in SettingsSchema.entries;

export const meaningName = (meaning: Meaning): string =>
  isSetting(meaning) ? settingLabel(meaning) : t(NAMES[meaning]);
