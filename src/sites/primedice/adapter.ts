import type { Adapter } from '../adapter.ts';
import { stakeTraffic } from '../stake/traffic.ts';

/** Primedice speaks Stake's API. Its one bet, `primediceRoll`, is read as dice. */
export const createPrimediceAdapter = (): Adapter => ({ version: 3, ...stakeTraffic() });
