import { writeEvidence } from '../../formats/evidence/write.ts';
import type { Disclosure } from '../../formats/redaction/disclose.ts';
import { download } from '../shared/download.ts';
import type { Case } from './case.ts';
import { exportName } from './export-name.ts';
import { MAX_REPORT_BYTES, reportHtml } from './report-html.tsx';

/** One of the extension's own files. */
export async function bundledText(name: string): Promise<string> {
  return (await fetch(`/${name}`)).text();
}

async function evidenceIfSmall(disclosure: Disclosure, savedAt: number): Promise<string | undefined> {
  const decoder = new TextDecoder();
  let text = '';
  for await (const chunk of writeEvidence(disclosure, savedAt)) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > MAX_REPORT_BYTES) return undefined;
  }
  return text;
}

export async function saveReport(disclosure: Disclosure, subject: Case): Promise<void> {
  const savedAt = Date.now();
  const [script, style, evidence] = await Promise.all([
    bundledText('report-checker.js'),
    bundledText('report-checker.css'),
    evidenceIfSmall(disclosure, savedAt),
  ]);
  const html = reportHtml({ subject, savedAt, evidence }, { script, style });
  download(new Blob([html], { type: 'text/html' }), exportName(subject, 'report.html'));
}
