import { isBeacon } from '../../../core/chains/beacon.ts';
import type { CrashRule } from '../../../core/chains/crash-rule.ts';
import type { CrashRound } from '../../../core/chains/result.ts';
import type { StatedRound } from '../../../core/check-round.ts';
import { withoutInvisible } from '../../../core/invisible.ts';
import { isRoundedForDisplay } from '../../../formats/display-rounding.ts';
import { t } from '../../../words/t.ts';
import type { Form } from '../form.ts';
import { type Slips, slipReader, typedHash, typedSeed } from '../read-form.ts';
import { Slip, typedDecimal, typedWhole } from '../typed-outcome.ts';

export interface CrashReading {
  /** A field with a slip is left out of it. */
  round: StatedRound;
  /** The round that its link is tried against. */
  other?: CrashRound;
  slips: Slips;
}

const MAX_SALT = 256;

/** A site that publishes its chains without game numbers has none to ask for. */
export const isNumbered = ({ crash: { kind, chains } }: CrashRule): boolean =>
  kind === 'chain' && (chains.length === 0 || chains.some(({ rounds }) => rounds));

const typedChainHash = (text: string): string => typedHash(text.trim().replace(/^0x/i, ''));

function typedMultiplier(text: string): number {
  const multiplier = Number(typedDecimal(text.replace(/^\s*[x×]|[x×]\s*$/i, '')));
  if (multiplier < 1) throw new Slip(t('crashBelowOne'));
  return multiplier;
}

function typedBeacon(text: string): string {
  const beacon = withoutInvisible(text).toLowerCase();
  if (!isBeacon(beacon)) throw new Slip(t('crashNotBeacon', beacon.length));
  return beacon;
}

function typedSalt(text: string): string {
  if (text.length > MAX_SALT || /…|\.{3}/.test(text)) throw new Slip(t('crashNotSalt'));
  return withoutInvisible(text);
}

export function readCrash(form: Form, rule: CrashRule): CrashReading {
  const { kind, lastRound = Number.MAX_SAFE_INTEGER } = rule.crash;
  const { slips, read } = slipReader();
  const { target = '', cashOut = '', salt = '', beacon = '', drandRound = '' } = form.settings;
  function typedNumber(text: string): number {
    const number = typedWhole(text);
    if (number < 1 || number > lastRound) throw new Slip(t('crashBeyondChain', lastRound));
    return number;
  }
  const numberIn = (field: 'round' | 'otherRound') =>
    isNumbered(rule) ? read(field, form[field], typedNumber) : undefined;

  const result = read('shown', form.shown, typedMultiplier);
  const round: StatedRound = {
    site: form.site,
    game: form.game,
    serverSeed: read('serverSeed', form.serverSeed, kind === 'players' ? typedSeed : typedChainHash),
    serverSeedHash: kind === 'chain' ? undefined : read('serverSeedHash', form.serverSeedHash, typedHash),
    round: numberIn('round'),
    params: {
      target: read('target', target, typedMultiplier),
      cashOut: read('cashOut', cashOut, typedMultiplier),
      ...(kind === 'beacon'
        ? {
            beacon: read('beacon', beacon, typedBeacon),
            drandRound: read('drandRound', drandRound, typedWhole),
          }
        : { salt: read('salt', kind === 'players' ? salt.replace(/[\s,;]/g, '') : salt, typedSalt) }),
    },
    outcome: result === undefined ? undefined : { result },
  };
  if (rule.payout) {
    round.amount = read('amount', form.amount, typedDecimal);
    round.payout = read('payout', form.payout, typedDecimal);
    if (isRoundedForDisplay(round)) round.payout = undefined;
  }
  if (kind !== 'chain') return { round, slips };
  const [serverSeed, number] = [read('otherHash', form.otherHash, typedChainHash), numberIn('otherRound')];
  const other = serverSeed ? { serverSeed, round: number, params: { salt: round.params.salt } } : undefined;
  return { round, other, slips };
}
