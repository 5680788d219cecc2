import { answerProposal } from '../../platform/setup-tab.ts';
import { onSiteAccessChange, readAddedSite } from '../../platform/site-access.ts';
import { GenericAdapter } from '../../sites/generic/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

const adapter = new GenericAdapter();
const life = new AbortController();

/** A permission can be wider than one origin, and the player may turn the site off while this tab is open. */
async function followSetup(): Promise<void> {
  const added = await readAddedSite(location.origin);
  if (added?.kind === 'setup') adapter.setup = added;
  else life.abort();
}

// It cannot wait for storage: the page's first request is often the one for its seeds.
startRecorder(adapter, life);
answerProposal(() => (life.signal.aborted ? undefined : adapter.proposal()));
life.signal.addEventListener('abort', onSiteAccessChange(followSetup));
void followSetup();
