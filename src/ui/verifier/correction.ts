import type { Diagnosis } from '../../core/diagnose.ts';
import { asSeen, withoutInvisible } from '../../core/invisible.ts';
import { t } from '../../words/t.ts';
import { assess } from './assess.ts';
import type { Correction, Form } from './form.ts';
import { typedWhole } from './typed-outcome.ts';

/** The edit that a likely cause suggests. The player makes it in the open: no cause passes a round by itself. */
export function correctionFor(
  { cause, shift = 0, site, siteName }: Diagnosis,
  form: Form,
): Correction | undefined {
  const { serverSeed, serverSeedHash, clientSeed } = form;
  switch (cause) {
    case 'nonce-off-by-one': {
      const moved = (nonce: string) => nonce.trim() && String(typedWhole(nonce) + shift);
      const change = { nonce: moved(form.nonce), lastNonce: moved(form.lastNonce) };
      return change.nonce.startsWith('-')
        ? undefined
        : { label: t('verifierUseNonce', change.nonce), change };
    }
    case 'invisible-character': {
      // A no-break space may stand for a space, or for nothing. The one under which more rounds match is offered.
      const [seen, without] = [asSeen, withoutInvisible].map((clean) => ({
        serverSeed: clean(serverSeed),
        clientSeed: clean(clientSeed),
      }));
      const matching = (change = {}) =>
        assess({ ...form, ...change }).checks.filter(({ state }) => state === 'match').length;
      return {
        label: t('verifierMend'),
        change: { ...(matching(without) > matching(seen) ? without : seen) },
      };
    }
    case 'stray-spaces': {
      if (serverSeed !== serverSeed.trim())
        return { label: t('verifierTrim'), change: { serverSeed: serverSeed.trim() } };
      if (clientSeed !== clientSeed.trim())
        return { label: t('verifierTrim'), change: { clientSeed: clientSeed.trim() } };
      return undefined;
    }
    case 'seeds-swapped':
      return { label: t('verifierSwap'), change: { serverSeed: clientSeed, clientSeed: serverSeed } };
    case 'seed-and-hash-swapped':
      return { label: t('verifierSwap'), change: { serverSeed: serverSeedHash, serverSeedHash: serverSeed } };
    case 'tile-numbering': {
      const moved = (tiles: string) => tiles.replace(/\d+/g, (tile) => String(Number(tile) + shift));
      const label = t(shift < 0 ? 'verifierTilesDown' : 'verifierTilesUp');
      return { label, change: { shown: moved(form.shown), shownLines: moved(form.shownLines) } };
    }
    case 'other-scheme':
      return site && siteName ? { label: t('verifierUseSite', siteName), change: { site } } : undefined;
    default:
      return undefined;
  }
}
