import type { Subject } from '../../formats/session-file.ts';
import { safeFileName } from '../shared/download.ts';

export function exportName({ site, hash }: Subject, ending: string): string {
  return safeFileName(
    ['fair-witness', site.slice(0, 40), hash?.slice(0, 8), ending].filter(Boolean).join('-'),
  );
}
