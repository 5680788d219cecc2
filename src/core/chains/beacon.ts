import { decodeHex } from '../schemes/commitment.ts';

/** drand's quicknet: its first round in seconds since 1970, and the seconds between two. */
const [GENESIS, PERIOD] = [1_692_803_367, 3];

/** When a round of drand came out, in milliseconds since 1970. Nobody knew its beacon before. */
export const beaconTime = (drandRound: number): number => (GENESIS + PERIOD * (drandRound - 1)) * 1000;

export const isBeacon = (text: string): boolean => /^[0-9a-f]{96}$/i.test(text);

/** A signature starts with a byte from 80 to bf, so never with a byte-order mark. */
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Duel reads the beacon's bytes as UTF-8, so each invalid sequence becomes U+FFFD. */
export const beaconText = (beacon: string): string => decoder.decode(decodeHex(beacon));
