const MAX_STEM = 100;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Leaves nothing that names a folder, hides the file or disguises its type. */
export function safeFileName(name: string): string {
  const [, stem = name, extension = ''] = /^(.*)(\.[a-z0-9]{1,5})$/is.exec(name) ?? [];
  const plain = [...stem.replace(/[^\p{L}\p{N}._]+/gu, '-').replace(/\.{2,}/g, '.')]
    .slice(0, MAX_STEM)
    .join('')
    .replace(/^[.-]+|[.-]+$/g, '');
  return `${RESERVED_ON_WINDOWS.test(plain) ? `_${plain}` : plain || 'fair-witness'}${extension}`;
}

export function download(blob: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = safeFileName(fileName);
  link.click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 10 * 60_000);
}
