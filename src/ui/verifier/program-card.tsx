import { useState } from 'preact/hooks';
import { LANGUAGES, type Language } from '../../core/games/shapes/code.ts';
import { type ProgramRound, recheckProgram } from '../../formats/recheck/program.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { CopyButton } from '../shared/copy.tsx';
import { TableScroll } from '../shared/table-scroll.tsx';

const WORDS: Record<Language, [name: MessageKey, howToRun: MessageKey]> = {
  python: ['verifierPython', 'verifierRunPython'],
  javascript: ['verifierJavaScript', 'verifierRunJavaScript'],
};

export function ProgramCard({ round }: { round: ProgramRound }) {
  const [language, setLanguage] = useState<Language>('python');
  const program = recheckProgram(language, round);
  if (program === undefined) return null;
  return (
    <section class="card stack verifier-program">
      <h2>{t('verifierProgram')}</h2>
      <div class="row spread">
        <fieldset class="row" aria-label={t('verifierLanguage')}>
          {LANGUAGES.map((choice) => (
            <label key={choice} class="check">
              <input
                type="radio"
                name="language"
                value={choice}
                checked={choice === language}
                onChange={() => setLanguage(choice)}
              />
              {t(WORDS[choice][0])}
            </label>
          ))}
        </fieldset>
        <CopyButton text={program} subject={t('verifierProgramName')} />
      </div>
      <p class="muted">{t(WORDS[language][1])}</p>
      <TableScroll label={t('verifierProgramName')}>
        <pre>
          <code>{program}</code>
        </pre>
      </TableScroll>
    </section>
  );
}
