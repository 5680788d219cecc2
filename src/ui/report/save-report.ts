import { writeEvidence } from '../../formats/evidence/write.ts';
import type { Disclosure } from '../../formats/redaction/disclose.ts';
import { download } from '../shared/download.ts';
import { exportName } from './export-name.ts';
import type { PreparedExport } from './prepare.ts';
import type { ReportData } from './report-data.ts';
import { MAX_REPORT_BYTES, reportHtml } from './report-html.tsx';

/** One of the extension's own files. */
export async function bundledText(name: string): Promise<string> {
  return (await fetch(`/${name}`)).text();
}

async function evidenceWithin(
  room: number,
  disclosure: Disclosure,
  savedAt: number,
): Promise<string | undefined> {
  const decoder = new TextDecoder();
  let text = '';
  for await (const chunk of writeEvidence(disclosure, savedAt)) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > room) return undefined;
  }
  return text;
}

/** One file for all of these sessions. They are taken in turn, so that only one's audit is in memory. */
export async function saveReport(
  sessions: Iterable<PreparedExport> | AsyncIterable<PreparedExport>,
): Promise<void> {
  const savedAt = Date.now();
  const reports: ReportData[] = [];
  let room = MAX_REPORT_BYTES;
  for await (const { disclosure, subject } of sessions) {
    const evidence = await evidenceWithin(room, disclosure, savedAt);
    room -= evidence?.length ?? 0;
    reports.push({ subject, savedAt, evidence });
  }
  const [first, ...others] = reports;
  if (!first) return;
  const [script, style] = await Promise.all([
    bundledText('report-checker.js'),
    bundledText('report-checker.css'),
  ]);
  const html = reportHtml([first, ...others], { script, style });
  const named = others.length > 0 ? { site: first.subject.site } : first.subject;
  download(new Blob([html], { type: 'text/html' }), exportName(named, 'report.html'));
}
