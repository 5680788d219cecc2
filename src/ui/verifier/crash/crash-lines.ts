import { beaconTime } from '../../../core/chains/beacon.ts';
import type { CrashRule } from '../../../core/chains/crash-rule.ts';
import { formatUtc, shorten } from '../../../words/format.ts';
import { joinSentences, sentence } from '../../../words/sentences.ts';
import { t } from '../../../words/t.ts';
import type { Line, NamedLine } from '../../shared/check-row.tsx';
import { crashTimes } from '../../shared/drawings/crash.tsx';
import type { CrashAssessment } from './assess-crash.ts';

function saltText({ answers: { result }, isSaltFirm }: CrashAssessment): string | undefined {
  if (isSaltFirm || !result.salt) return undefined;
  return result.saltFrom === 'own' ? t('crashSaltYours') : t('crashSaltTried', shorten(result.salt));
}

function resultLine(assessment: CrashAssessment): Line {
  const { round, answers, accuses } = assessment;
  const { state, dealt } = answers.result;
  if (dealt?.result === undefined) return { tone: 'incomplete', text: t('crashResultUndealt') };
  const gives = crashTimes(dealt.result);
  const told = (text: string) => joinSentences([text, saltText(assessment)]);
  if (!round.outcome) return { tone: 'info', text: told(t('crashResultAlone', gives)) };
  if (state === 'shown-low') return { tone: 'warning', text: t('crashResultAlone', gives) };
  if (state === 'match') return { tone: 'match', text: told(t('crashResultFollows', gives)) };
  if (state === 'salt-differs') return { tone: 'warning', text: t('crashResultOtherSalt', gives) };
  return { tone: accuses ? 'mismatch' : 'warning', text: told(t('crashResultDiffers', gives)) };
}

function linkLine({ answers: { link }, other }: CrashAssessment): Line {
  if (link === 'linked') return { tone: 'match', text: t('crashLinked') };
  if (link === 'broken') return { tone: 'warning', text: t('crashLinkBroken') };
  if (link === 'not-walked') return { tone: 'waiting', text: t('crashNotWalked') };
  return { tone: 'incomplete', text: t(other && link === 'unknown' ? 'crashLinkUnknown' : 'crashLinkAlone') };
}

function endLine({ crash }: CrashRule, { answers, round }: CrashAssessment, site: string): Line {
  const { end, publishedEnd, round: number } = answers;
  const published = shorten(publishedEnd?.hash ?? '');
  if (end === 'not-walked') return { tone: 'waiting', text: t('crashNotWalked') };
  if (end === 'missed') return { tone: 'warning', text: t('crashEndMissed', site, published) };
  if (end === 'reached') {
    const found = round.round === undefined && sentence('crashIsGame', number);
    return { tone: 'match', text: joinSentences([t('crashEndReached', site, published), found]) };
  }
  const hasAny = crash.chains.some((chain) => chain.end);
  return { tone: 'incomplete', text: t(hasAny ? 'crashEndNotPlaced' : 'crashEndUnknown', site) };
}

function seedLine({ check: { seedFits }, round }: CrashAssessment): Line {
  if (seedFits) return { tone: 'match', text: t('crashSeedFits') };
  if (seedFits === false) return { tone: 'warning', text: t('workingHashDiffers') };
  return { tone: 'incomplete', text: t(round.serverSeedHash ? 'verifierHashUnknownText' : 'workingNoHash') };
}

function beaconLine({ round: { params }, answers }: CrashAssessment): Line {
  const { drandRound = 0 } = params;
  if (answers.beacon === 'unsigned') return { tone: 'warning', text: t('crashBeaconUnsigned') };
  if (answers.beacon !== 'signed') return { tone: 'incomplete', text: t('crashBeaconNoRound') };
  return { tone: 'match', text: t('crashBeaconTime', formatUtc(beaconTime(drandRound))) };
}

/** Separate answers, since each can fail while the others hold. */
export function crashLines(rule: CrashRule, assessment: CrashAssessment, site: string): NamedLine[] {
  const result: NamedLine = { subject: 'results', name: 'crashCheckResult', line: resultLine(assessment) };
  if (rule.crash.kind === 'chain') {
    return [
      result,
      { subject: 'links', name: 'crashCheckLinks', line: linkLine(assessment) },
      { subject: 'end', name: 'crashCheckEnd', line: endLine(rule, assessment, site) },
    ];
  }
  const seed: NamedLine = { subject: 'seed', name: 'checkSeed', line: seedLine(assessment) };
  if (rule.crash.kind === 'players') return [result, seed];
  return [result, seed, { subject: 'beacon', name: 'crashCheckBeacon', line: beaconLine(assessment) }];
}
