import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type ComponentChild, render } from 'preact';
import { LANGUAGE, t } from '../../words/t.ts';
import { retold } from '../../words/voice.ts';
import { siteNameOf } from './case.ts';
import { REPORT_DATA_ID, type ReportData } from './report-data.ts';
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

function page(data: ReportData, { script, style }: Checker): string {
  // The bundler escapes "</script" itself. "<!--" would also change how a script is parsed.
  const code = script.replaceAll('<!--', '\\x3C!--');
  const digest = btoa(String.fromCharCode(...sha256(utf8ToBytes(code))));
  const policy = `default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'`;
  return `<!doctype html>
<html lang="${LANGUAGE}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${markupOf(<title>{t('reportDocumentTitle', siteNameOf(data.subject))}</title>)}
<style>${style}</style>
</head>
<body>
${markupOf(<ReportDocument data={data} />)}
<script type="application/json" id="${REPORT_DATA_ID}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${code}</script>
</body>
</html>
`;
}

/** One file that needs nothing else. To stay small it first gives up the full record, then disputed rounds. */
export function reportHtml(data: ReportData, checker: Checker): string {
  const html = retold(data.subject.evidence !== undefined, () => page(data, checker));
  const { evidence, subject } = data;
  if (utf8ToBytes(html).length <= MAX_REPORT_BYTES) return html;
  if (evidence !== undefined) return reportHtml({ ...data, evidence: undefined }, checker);
  if (subject.rounds.length <= 1) return html;
  const rounds = subject.rounds.slice(0, Math.floor(subject.rounds.length / 2));
  return reportHtml({ ...data, subject: { ...subject, rounds } }, checker);
}
