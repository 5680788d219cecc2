import { followSetup, setupOrigin } from '../../platform/page-setup.ts';
import { answerProposal, awaitPastedHash } from '../../platform/setup-tab.ts';
import { isTopFrame } from '../../platform/tab-questions.ts';
import { GenericAdapter } from '../../sites/generic/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

const adapter = new GenericAdapter();
const life = new AbortController();

// It cannot wait for storage: the page's first request is often the one for its seeds.
startRecorder(adapter, life);
answerProposal(() => (life.signal.aborted ? undefined : adapter.proposal()));
awaitPastedHash(
  (text) => (isTopFrame() || adapter.proposal().shortHash !== undefined) && adapter.paste(text),
);
// A permission can be wider than one origin, and the player may turn the site off while this tab is open.
void setupOrigin().then((origin) => {
  if (!origin) return life.abort();
  followSetup(
    origin,
    (setup) => {
      if (setup) adapter.setup = setup;
      else life.abort();
    },
    life.signal,
  );
});
