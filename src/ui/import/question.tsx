import { useState } from 'preact/hooks';
import type { Lackable } from '../../formats/input-error.ts';
import { OTHER_PAIRS } from '../../formats/pair-seeds.ts';
import { isSeedPlaceholder } from '../../formats/seed-text.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { type Choice, ChoiceField, TextField } from '../shared/field.tsx';
import { Notice } from '../shared/notice.tsx';
import { gameChoices, SITE_CHOICES } from '../verifier/rule-choices.ts';
import type { Answers } from './each-file.ts';

const WORDS: Record<Lackable, [question: MessageKey, label: MessageKey]> = {
  site: ['importAskSite', 'commonSite'],
  game: ['importAskGame', 'commonGame'],
  clientSeed: ['importAskClientSeed', 'commonClientSeed'],
  serverSeed: ['importAskServerSeed', 'commonServerSeed'],
};

export const serverSeedSlip = (text: string): string | undefined =>
  text.trim() !== '' && isSeedPlaceholder(text) ? t('importIsNoSeed') : undefined;

interface Props {
  lacks: Lackable;
  /** Set where an earlier pair has had its answer. */
  pair: string | undefined;
  /** Where the file first lacks it. */
  where: string;
  answers: Answers;
  onAnswer(answers: Answers): void;
  onCancel(): void;
}

/** Asks for one thing that a file does not say. Nothing is chosen for the player: a wrong guess would be a mismatch. */
export function Question({ lacks, pair, where, answers, onAnswer, onCancel }: Props) {
  const [value, setValue] = useState('');
  const [question, label] = WORDS[lacks];
  const choices = lacks === 'site' ? SITE_CHOICES : lacks === 'game' ? gameChoices(answers.site) : undefined;
  const slip = lacks === 'serverSeed' ? serverSeedSlip(value) : undefined;
  const field = { name: lacks, label: t(label), value, slip, onValue: setValue };
  const unchosen: Choice = ['', t('importPick')];

  function answerFor(name: string, seed: string | undefined) {
    onAnswer({
      ...answers,
      pairs: { ...answers.pairs, [name]: { ...answers.pairs?.[name], [lacks]: seed } },
    });
  }

  function submit(event: Event) {
    event.preventDefault();
    const answer = lacks === 'serverSeed' ? value.trim() : value;
    if (pair !== undefined) answerFor(pair, answer);
    else
      onAnswer({ ...answers, ...(lacks === 'serverSeed' ? { serverSeeds: [answer] } : { [lacks]: answer }) });
  }

  return (
    <form data-question={lacks} onSubmit={submit}>
      <Notice tone="info" title={t(question)} live>
        <p class="muted">{where}</p>
        <div class="import-answer">
          {choices ? <ChoiceField {...field} choices={[unchosen, ...choices]} /> : <TextField {...field} />}
        </div>
        <div class="row">
          <button type="submit" class="button primary" disabled={value.trim() === '' || slip !== undefined}>
            {t('importContinue')}
          </button>
          {lacks === 'clientSeed' && pair !== undefined && (
            <button
              type="button"
              class="button"
              data-action="same-seed"
              onClick={() => answerFor(OTHER_PAIRS, answers.clientSeed)}
            >
              {t('importSameSeed')}
            </button>
          )}
          {lacks === 'serverSeed' && pair === undefined && (
            <button
              type="button"
              class="button"
              data-action="skip"
              onClick={() => onAnswer({ ...answers, skipUnplaced: true })}
            >
              {t('importSkip')}
            </button>
          )}
          <button type="button" class="button quiet" onClick={onCancel}>
            {t('commonCancel')}
          </button>
        </div>
      </Notice>
    </form>
  );
}
