import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type ComponentChild, render } from 'preact';
import { LANGUAGE, t } from '../../words/t.ts';
import { withRecordVoice, withSittingVoice } from '../../words/voice.ts';
import { siteNameOf } from './case.ts';
import { ReportCover } from './report-cover.tsx';
import { idAt, REPORT_DATA_ID, type ReportData, type Reports } from './report-data.ts';
import { ReportDocument } from './report-document.tsx';

export const MAX_REPORT_BYTES = 4_800_000;

/** The bundled checker, which a report carries with it. */
export interface Checker {
  script: string;
  style: string;
}

/** The browser writes the markup from a tree of nodes, so no text can become a tag. */
export function markupOf(content: ComponentChild): string {
  const holder = document.createElement('div');
  render(content, holder);
  const markup = holder.innerHTML;
  render(null, holder);
  return markup;
}

const dataScript = (data: ReportData, index: number): string =>
  `<script type="application/json" id="${idAt(REPORT_DATA_ID, index)}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;

function page(reports: Reports, { script, style }: Checker): string {
  // The bundler escapes "</script" itself. "<!--" would also change how a script is parsed.
  const code = script.replaceAll('<!--', '\\x3C!--');
  const digest = btoa(String.fromCharCode(...sha256(utf8ToBytes(code))));
  const policy = `default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'`;
  const documents = reports.map((data, index) =>
    withSittingVoice(data.subject.report.sitting, () =>
      markupOf(<ReportDocument data={data} index={index} />),
    ),
  );
  return `<!doctype html>
<html lang="${LANGUAGE}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${markupOf(<title>{t('reportDocumentTitle', siteNameOf(reports[0].subject))}</title>)}
<style>${style}</style>
</head>
<body>
<main>${reports.length > 1 ? markupOf(<ReportCover reports={reports} />) : ''}${documents.join('')}</main>
${reports.map(dataScript).join('\n')}
<script>${code}</script>
</body>
</html>
`;
}

/** The session with the most of something, and how much that is. */
function largest(reports: Reports, sizeOf: (data: ReportData) => number): [ReportData, number] {
  const most = reports.reduce((best, data) => (sizeOf(data) > sizeOf(best) ? data : best));
  return [most, sizeOf(most)];
}

/** The same sessions in less room: without the longest full record or, after those, with half as many rounds. */
function smaller(reports: Reports): Reports | undefined {
  const [longest, length] = largest(reports, ({ evidence }) => evidence?.length ?? 0);
  const [, drawn] = largest(reports, ({ subject }) => subject.rounds.length);
  if (length === 0 && drawn <= 1) return undefined;
  const shrunk = (data: ReportData): ReportData => {
    if (length > 0) return data === longest ? { ...data, evidence: undefined } : data;
    return {
      ...data,
      subject: { ...data.subject, rounds: data.subject.rounds.slice(0, Math.floor(drawn / 2)) },
    };
  };
  const [first, ...others] = reports;
  return [shrunk(first), ...others.map(shrunk)];
}

/** One file that needs nothing else, for one session or for several of one casino. */
export function reportHtml(reports: Reports, checker: Checker): string {
  const html = withRecordVoice(reports[0].subject.evidence !== undefined, () => page(reports, checker));
  const less = utf8ToBytes(html).length > MAX_REPORT_BYTES && smaller(reports);
  return less ? reportHtml(less, checker) : html;
}
