import * as v from 'valibot';
import browser from 'webextension-polyfill';

/** Recording at an origin has stopped or, with `since`, can start again. */
export type OnInterruption = (gap: { site: string; origin: string; since?: number }) => Promise<void>;

export interface OriginAccess {
  origin: string;
  site: string;
  allowed: boolean;
}

const KEY = 'allowedOrigins';
const KnownSchema = v.fallback(
  v.record(v.string(), v.object({ site: v.string(), stoppedAt: v.optional(v.number()) })),
  {},
);

/** Compares the origins with what was allowed last time, and reports each loss and each return of access. */
export async function reportInterruptions(
  origins: readonly OriginAccess[],
  report: OnInterruption,
): Promise<void> {
  const before = v.parse(KnownSchema, (await browser.storage.local.get(KEY))[KEY]);
  const after: typeof before = {};
  for (const { origin, site, allowed } of origins) {
    const known = before[origin];
    if (allowed) {
      if (known?.stoppedAt !== undefined) await report({ site, origin, since: known.stoppedAt });
      after[origin] = { site };
    } else if (known) {
      after[origin] = { site, stoppedAt: known.stoppedAt ?? Date.now() };
    }
  }
  for (const [origin, { site, stoppedAt }] of Object.entries(before)) {
    const isAllowed = origins.some((now) => now.origin === origin && now.allowed);
    if (stoppedAt === undefined && !isAllowed) await report({ site, origin });
  }
  if (JSON.stringify(after) !== JSON.stringify(before)) await browser.storage.local.set({ [KEY]: after });
}
