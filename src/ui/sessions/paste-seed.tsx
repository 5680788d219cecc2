import { send } from '../../platform/send.ts';
import { getSession } from '../../store/read.ts';
import { t } from '../../words/t.ts';
import { type Pasted, PasteLine } from './paste-line.tsx';

/** A string that fits no hash is a slip: it is dropped, and never counts against the casino. */
async function tryPasted(text: string): Promise<Pasted> {
  const seeds = [...new Set([text, text.trim(), ...text.split(/[\s"']+/)])].filter(Boolean);
  if ((await send('paste-seeds', { seeds })).fitted > 0) return { isTaken: true, text: t('pasteFits') };
  const isHash = await getSession(text.trim().toLowerCase());
  return { isTaken: false, text: t(isHash ? 'pasteIsHash' : 'pasteNoFit') };
}

export function PasteSeed() {
  return <PasteLine name="server-seed" action="paste-seed" label={t('pasteLabel')} take={tryPasted} />;
}
