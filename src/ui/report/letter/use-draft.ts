import { useState } from 'preact/hooks';
import { type Draft, dropDraft, saveDraft } from '../../../platform/letter-drafts.ts';
import { useAction } from '../../shared/use-action.tsx';
import type { Letter } from './letter-text.ts';

export interface DraftSource {
  site: string;
  letter: Letter;
  /** The keys of the sessions that it is about. */
  sessions: string[];
  /** What was kept when the editor opened. */
  stored: Draft | undefined;
}

/** The letter as the player has it. Each edit is kept at once, and nothing but the player replaces one. */
export function useDraft({ site, letter, sessions, stored }: DraftSource) {
  const [kept, setKept] = useState(stored);
  const { run, failure } = useAction();
  // The letter about cases that have all been settled is no start for the next one.
  const draft = kept?.sessions.some((key) => sessions.includes(key)) ? kept : undefined;

  function keep(next: Draft | undefined) {
    setKept(next);
    void run(() => (next ? saveDraft(site, next) : dropDraft(site)));
  }

  const text = draft?.text ?? letter.text;
  const { basis } = letter;
  return {
    text,
    failure,
    isEdited: draft !== undefined,
    isOutdated: draft !== undefined && draft.basis !== basis,
    edit: (typed: string) =>
      keep(typed === letter.text ? undefined : { basis, sessions, ...draft, text: typed }),
    accept: () => keep({ basis, sessions, text }),
    discard: () => keep(undefined),
  };
}
