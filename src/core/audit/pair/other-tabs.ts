import { OTHER_TAB } from '../../filing/track.ts';
import type { Entry } from '../../moment.ts';
import type { Hearing } from '../hearing.ts';
import type { Story } from './story.ts';

/** Whether the pair that seems to have taken over may be a second account's. */
export function mayBeSecondAccount({ readings, successor, promise }: Story): boolean {
  if (!successor || readings.length === 0 || successor.item.hash === promise?.item.nextHash) return false;
  return [successor, ...readings].every(({ item }) => item.account === undefined);
}

/**
 * The documents that may be signed in to another account, each with the reading that says so: they showed a
 * hash that is not known to have led to this one, and never this one.
 */
export function guestsOf(
  { hash }: Hearing,
  { earlier, readings, opening }: Story,
): Map<string, Entry<'pair'>> {
  const guests = new Map<string, Entry<'pair'>>();
  for (const entry of earlier) if (entry.item.account === undefined) guests.set(entry.recorder, entry);
  for (const { recorder, position, item } of earlier) {
    if (item.nextHash === hash || position < (opening?.position ?? 0)) guests.delete(recorder);
  }
  for (const { recorder } of readings) guests.delete(recorder);
  return guests;
}

/** Warns of a bet that another tab's session holds, and that may have taken this pair's next nonce. */
export function reportBetsOfOtherTabs({ ledger, findings }: Hearing): void {
  const missing = ledger
    .entries('detail')
    .filter(({ recorder, item }) => recorder.startsWith(OTHER_TAB) && ledger.ids.find(item.id) === undefined);
  if (missing.length > 0 && !findings.has('nonce-gap')) {
    findings.add('nonce-gap', { missing: missing.length }, missing);
  }
}
