import '../shared/theme/theme.css';
// This bundle's stylesheet is the report's, so it also serves what the checker itself never draws.
import '../shared/working.css';
import { render } from 'preact';
import { setRecordVoice } from '../../words/voice.ts';
import { Recheck } from './recheck.tsx';
import { idAt, RECHECK_ID, REPORT_DATA_ID, type ReportData } from './report-data.ts';

// The script inside a saved report. The report's text is complete without it.

setRecordVoice(true);
for (let index = 0; ; index++) {
  const holder = document.getElementById(idAt(RECHECK_ID, index));
  const json = document.getElementById(idAt(REPORT_DATA_ID, index))?.textContent;
  if (!holder || !json) break;
  const data: ReportData = JSON.parse(json);
  holder.replaceChildren();
  render(<Recheck data={data} />, holder);
}
