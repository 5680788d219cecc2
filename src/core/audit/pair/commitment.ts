import { byTime, type Entry, FRESH_FOR } from '../../moment.ts';
import { commitsInOtherWay } from '../../schemes/other-commitments.ts';
import { spotsBetween } from '../blind-spots.ts';
import { type Hearing, type Outcomes, roundRef } from '../hearing.ts';
import { COUNTED, IMPORTED } from '../ledger.ts';
import type { Story } from './story.ts';

/** A hash that arrives this long after a bet was sent did not bind the site for that bet. */
const SAME_INSTANT = 50;

/** The first time that the page or its traffic showed the hash, as active or as next. */
export function firstSighting({ hash, ledger }: Hearing): Entry | undefined {
  return ledger.entries('pair', 'rotation').find(({ item }) => {
    const isSeen = item.source === 'markup' || item.source === 'traffic';
    return (
      isSeen && hash !== undefined && (item.hash === hash || (item.kind === 'pair' && item.nextHash === hash))
    );
  });
}

/** An unlisted site has not told us how it hashes, so the rarer ways are tried before it is accused. */
function mayCommitOtherwise(hearing: Hearing, { readings }: Story, seed: string): boolean {
  const { hash, isListed, claims, rounds } = hearing;
  if (isListed || hash === undefined) return false;
  const [first] = rounds;
  const played = first === undefined ? [] : [claims.terms(first).clientSeed, claims.nonce(first)];
  const shown = readings.find(({ item }) => item.clientSeed !== undefined)?.item.clientSeed;
  const others = [shown, ...played, 0, 1].filter((value) => value !== undefined && !Number.isNaN(value));
  return commitsInOtherWay(seed, hash, [...new Set(others.map(String))]);
}

export function reportSeedFacts(hearing: Hearing, story: Story, sighting?: Entry): void {
  const { hash, findings, commit } = hearing;
  const [first] = story.wrongSeeds;
  const isUnjudged =
    hearing.rules?.commitmentUnknown ||
    (first && !story.reveal && mayCommitOtherwise(hearing, story, first.seed));
  for (const { seed, refs } of isUnjudged ? [] : story.wrongSeeds) {
    findings.add('seed-mismatch', { hash, serverSeed: seed, seedHash: commit(seed)[0] }, [...refs, sighting]);
  }
  for (const { screen, reply } of story.contradictions) {
    findings.add('screen-differs', { subject: 'hash', screen: screen.item.hash, reply: hash }, [
      screen,
      reply,
    ]);
  }
  const { opening } = story;
  if (!opening || !hash || reportBrokenPromise(hearing, story, opening)) return;
  if (opening.item.sentClientSeed !== undefined && !(sighting && byTime(sighting, opening) < 0)) {
    findings.add('late-commitment', {}, [opening, sighting]);
  }
}

function reportBrokenPromise({ hash, ledger, findings }: Hearing, story: Story, opening: Entry): boolean {
  // A reading that came later, with rounds that an older release moved here, may be another account's.
  const isOwn = ({ item, position }: Entry<'pair'>): boolean =>
    position < opening.position || item.nextHash === hash;
  const promises = story.earlier.filter(
    (entry) => entry.item.nextHash && byTime(entry, opening) < 0 && isOwn(entry),
  );
  const last = promises.at(-1);
  // The screen follows a reply a moment later, so the last promise of either source counts.
  const lastOfOther = promises.findLast(({ item }) => item.source !== last?.item.source);
  const isKept = [last, lastOfOther].some((entry) => entry?.item.nextHash === hash);
  const shown = opening.item.kind === 'rotation' && opening.item.hash ? opening : story.readings[0];
  if (!last || !shown || isKept || shown.time - last.time > FRESH_FOR) return false;
  if (spotsBetween(story.blindSpots, last, shown).length > 0) return false;
  // A bet or a seed under the promised hash shows a rotation elsewhere in between.
  if (ledger.entries('detail', 'reveal').some(({ item }) => item.hash === last.item.nextHash)) return false;
  findings.add('next-hash-broken', { promised: last.item.nextHash, active: hash }, [last, opening, shown]);
  return true;
}

/** Reports the rounds that were played before we saw their hash. */
export function reportLateRounds(
  hearing: Hearing,
  {
    rounds,
    outcomes,
    sighting,
    story,
  }: { rounds: Uint32Array; outcomes: Outcomes; sighting?: Entry; story: Story },
  firstWitnessedNonce: number,
): void {
  const { hash, ledger, findings } = hearing;
  const isLate = (round: number): boolean => {
    if (!sighting) return true;
    if (ledger.has(round, IMPORTED)) return !(outcomes.nonce(round) >= firstWitnessedNonce);
    // A page resumes its open round as it loads. What the player does with it here comes later.
    if (!ledger.has(round, COUNTED))
      return ledger.time.get(round) + ledger.firstStep.get(round) < sighting.time;
    const sent = ledger.time.get(round) - ledger.took.get(round);
    if (sent > sighting.time) return false;
    const isLateReply = sighting.item.source === 'traffic' && sighting.time > sent + SAME_INSTANT;
    return isLateReply || byTime(ledger.moment(round), sighting) < 0;
  };
  rounds.forEach((round) => {
    if (!isLate(round)) return;
    const cause =
      hash === undefined || story.isHashDerived ? 'never' : ledger.has(round, IMPORTED) ? 'imported' : 'late';
    findings.add('no-prior-commitment', { cause }, [sighting, roundRef(hearing, round)]);
  });
}
