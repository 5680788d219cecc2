import '../shared/theme/theme.css';
// This bundle's stylesheet is the report's, so it also serves what the checker itself never draws.
import '../shared/working.css';
import { render } from 'preact';
import { speakOfRecord } from '../../words/voice.ts';
import { Recheck } from './recheck.tsx';
import { RECHECK_ID, REPORT_DATA_ID, type ReportData } from './report-data.ts';

// The script inside a saved report. The report's text is complete without it.

speakOfRecord(true);
const holder = document.getElementById(RECHECK_ID);
const json = document.getElementById(REPORT_DATA_ID)?.textContent;
if (holder && json) {
  const data: ReportData = JSON.parse(json);
  holder.replaceChildren();
  render(<Recheck data={data} />, holder);
}
