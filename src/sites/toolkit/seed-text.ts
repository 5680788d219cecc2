export const MAX_CLIENT_SEED = 256;

/** A SHA-256 or SHA-512 in lower case, from text that may have `0x` before it and line breaks in it. */
export function hashIn(text: string): string | undefined {
  return /^(?:0x)?([0-9a-f]{64}|[0-9a-f]{128})$/.exec(text.replace(/[\s\u200b]/g, '').toLowerCase())?.[1];
}

/** A hash with its middle or its end left out, as `head…tail` in lower case. Without dots it may be a shorter hash. */
export function shortHashIn(text: string): string | undefined {
  const [, head = '', dots, tail = ''] =
    /^(?:0x)?([0-9a-f]{6,63})(?:(…|\.{2,})([0-9a-f]{0,57}))?$/.exec(text.replace(/\s/g, '').toLowerCase()) ??
    [];
  return head.length + tail.length < 8 ? undefined : dots ? `${head}…${tail}` : head;
}

/** At least 32 characters of hex, base64 or a UUID, or 16 with a digit: `internal_server_error` is no seed. */
export const isSeedLike = (text: string): boolean =>
  /^[\w+/=.-]{16,1024}$/.test(text) && !text.includes('..') && (text.length >= 32 || /\d/.test(text));
