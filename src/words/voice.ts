// "We saw the hash before you played" is true only of play that this browser recorded. Of someone's record, a
// message is told in its `_record` form where it has one: "The record has the hash before the first round".

let isOfRecord = false;

/** The key to try first for a message. */
export const keyInVoice = (key: string): string => (isOfRecord ? `${key}_record` : key);

/** Sets the voice of a page that shows one record, or that witnesses nothing at all. */
export function setRecordVoice(isRecord: boolean): void {
  isOfRecord = isRecord;
}

/** Sets the voice for one entry of a list, or one document. */
export function withRecordVoice<T>(isRecord: boolean, tell: () => T): T {
  const before = isOfRecord;
  isOfRecord = isRecord;
  try {
    return tell();
  } finally {
    isOfRecord = before;
  }
}
