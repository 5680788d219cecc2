import { render } from 'preact';
import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { type Case, siteNameOf } from './case.ts';
import { betFacts, resultFacts, seedFacts } from './case-facts.ts';
import { conclusion, headingOf, hiddenSentences, shownCountsText, sumText } from './claim-words.ts';
import { OwnMarksNote, RoundComparison } from './disputed-rounds.tsx';
import { FactList } from './fact-list.tsx';
import { bundledText } from './save-report.ts';

const SCALE = 2;

function Picture({ subject }: { subject: Case }) {
  const [round] = subject.rounds;
  const counts = shownCountsText(subject);
  const roundFacts = round ? [...betFacts(subject, round), ...resultFacts(subject, round)] : [];
  return (
    <div class="report-picture stack">
      <Notice tone={headingOf(subject).tone} title={siteNameOf(subject)} large>
        <p>
          {conclusion(subject)} {sumText(subject)}
        </p>
        <OwnMarksNote subject={subject} />
        {counts && <p class="muted">{counts}</p>}
      </Notice>
      {round && <RoundComparison subject={subject} audited={round} />}
      <FactList facts={[...new Map([...seedFacts(subject), ...roundFacts])]} />
      <p class="muted small">{[...hiddenSentences(subject.redacted), t('reportPostUnsigned')].join(' ')}</p>
    </div>
  );
}

/** Lays the picture out in this page, out of sight, to learn its size. */
function layOut(subject: Case): { markup: string; width: number; height: number } {
  const stage = document.body.appendChild(document.createElement('div'));
  stage.className = 'report-stage';
  render(<Picture subject={subject} />, stage);
  const { offsetWidth: width, offsetHeight: height } = stage;
  const markup = [...stage.children].map((child) => new XMLSerializer().serializeToString(child)).join('');
  render(null, stage);
  stage.remove();
  // XML forbids these characters, and a seed may hold them.
  return { markup: markup.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD'), width, height };
}

/** A PNG of the first disputed round. It goes through SVG, so that it is drawn as the log draws it. */
export async function drawPicture(subject: Case): Promise<Blob> {
  const style = await bundledText('report-checker.css');
  const { markup, width, height } = layOut(subject);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
<style><![CDATA[${style}]]></style><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * SCALE, height * SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
