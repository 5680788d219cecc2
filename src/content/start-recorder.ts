import browser from 'webextension-polyfill';
import { attempt } from '../core/attempt.ts';
import { send } from '../platform/send.ts';
import { isTopFrame } from '../platform/tab-questions.ts';
import { answerTabQuestions } from '../platform/tab-status.ts';
import type { Adapter } from '../sites/adapter.ts';
import { Recorder } from '../sites/recording/recorder.ts';
import { Sequencer } from '../sites/recording/sequencer.ts';
import { TrafficSamples } from './diagnostic.ts';
import { MarkupWatcher } from './markup-watcher.ts';
import { Outbox } from './outbox.ts';
import { keepListening } from './page-world/lasting.ts';
import { ShownClaims } from './shown-claims.ts';
import { StablePanel } from './stable-panel.ts';
import { connectTap, randomName, watchHandover } from './tap-client.ts';

const HOUSEKEEPING_MS = 1000;

/** Records this document until it goes away, `life` is aborted, or the extension is updated or removed. */
export function startRecorder(adapter: Adapter, life = new AbortController()): void {
  if (globalThis.isRecorderAlive?.()) return;
  const { runtime } = browser;
  const ownDocument = document;
  const isAlive = () => {
    // A frame's first page takes over the window of the blank one that it began with.
    if (!runtime.id || document !== ownDocument) life.abort();
    return !life.signal.aborted;
  };
  globalThis.isRecorderAlive = isAlive;

  const head = { recorder: randomName(), adapterVersion: adapter.version };
  const outbox = new Outbox(
    (delivery) => send('record', { ...head, ...delivery }),
    () => sequencer.resume(),
  );
  const claims = new ShownClaims();
  const sequencer: Sequencer = new Sequencer(outbox, (game) => attempt(() => claims.atBet(game)) ?? []);
  const samples = new TrafficSamples();
  const recorder = new Recorder(adapter, sequencer, samples);
  const stablePanel = new StablePanel();
  let labels: string[] = [];
  let seesTraffic = false;

  const watcher = new MarkupWatcher(
    {
      acted: () => stablePanel.acted(performance.now()),
      read(found, urgent) {
        const panel = adapter.amendPanel?.(found, document) ?? found;
        if (panel.pair.hash)
          labels = Object.entries(panel.pair).flatMap(([name, field]) => (field ? name : []));
        recorder.markup(() => {
          const labelled = stablePanel.read(panel, performance.now(), urgent);
          return adapter.markup?.({ document, url: new URL(document.URL), panel, labelled }) ?? labelled;
        });
      },
    },
    life.signal,
  );

  const missedSince = watchHandover(globalThis.updatedAt);
  const tap = connectTap(adapter.filter, isAlive, (event, tellCrowd) => {
    if (event.type === 'welcome') {
      seesTraffic = !event.late;
      recorder.watchCrowd(tellCrowd);
    }
    const since = missedSince(event);
    if (since !== undefined) {
      sequencer.record(
        { seen: [{ kind: 'gap', reason: 'not-recording', since }] },
        { source: 'traffic', at: Date.now() },
      );
    }
    if (event.type === 'sent' || (event.type === 'frame' && event.sent)) watcher.readAhead();
    if (event.type !== 'welcome' && event.type !== 'ping') recorder.traffic(event);
  });
  watcher.start();

  const housekeeping = setInterval(() => {
    if (!isAlive()) return;
    recorder.expire();
    recorder.markup(() => ({ seen: claims.poll() }));
  }, HOUSEKEEPING_MS);
  life.signal.addEventListener('abort', () => {
    clearInterval(housekeeping);
    // A bet that is still out counts as lost too.
    recorder.leave();
    if (outbox.abandon()) tap.reportLoss();
  });
  const leave = () => {
    watcher.readAhead();
    recorder.leave();
    outbox.flush();
  };
  keepListening(() => window.addEventListener('pagehide', leave, { capture: true, signal: life.signal }));

  const announce = () => isTopFrame() && isAlive() && void send('page-shown', {}).catch(() => {});
  announce();
  // A page may come back from the browser's cache, or have been loaded ahead of its visit.
  window.addEventListener('pageshow', announce, { capture: true, signal: life.signal });
  document.addEventListener('prerenderingchange', announce, { signal: life.signal });

  answerTabQuestions({
    'tab-status': () => ({
      recording: seesTraffic && isAlive(),
      unreadableSince: sequencer.unreadableSince,
      undeliveredSince: outbox.failingSince,
      uncheckedGame: adapter.isUncheckedGame?.(new URL(document.URL)) ?? false,
    }),
    diagnostic: () => ({
      format: 'fair-witness-diagnostic',
      host: location.hostname,
      adapterVersion: adapter.version,
      labels,
      traffic: samples.shapes(),
    }),
  });
}
