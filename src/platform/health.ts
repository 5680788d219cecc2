import * as v from 'valibot';
import browser from 'webextension-polyfill';

const KEY = 'storageFailure';
const FailureSchema = v.object({ at: v.number(), message: v.string() });

export type StorageFailure = v.InferOutput<typeof FailureSchema>;

/** Set while rounds cannot be saved. It is kept outside the database that is failing. */
export async function readStorageFailure(): Promise<StorageFailure | undefined> {
  const read = v.safeParse(FailureSchema, (await browser.storage.local.get(KEY))[KEY]);
  return read.success ? read.output : undefined;
}

export function setStorageFailure(failure: StorageFailure | undefined): Promise<void> {
  return failure ? browser.storage.local.set({ [KEY]: failure }) : browser.storage.local.remove(KEY);
}
