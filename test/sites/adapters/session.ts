import { existsSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { TrafficSamples } from '../../../src/content/diagnostic.ts';
import { ObservationSchema } from '../../../src/core/observation.ts';
import type { Adapter } from '../../../src/sites/adapter.ts';
import { Recorder } from '../../../src/sites/recording/recorder.ts';
import { Sequencer } from '../../../src/sites/recording/sequencer.ts';
import { compileFilter } from '../../../src/sites/recording/traffic.ts';

const asText = (value) =>
  typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);
const matches = (source, text) => source !== undefined && new RegExp(source, 'i').test(text);

/** An adapter behind its own filter and the real recorder. Each step gives what it recorded, without the stamps. */
export function sessionOf(adapter: Adapter) {
  const entries = [];
  const sequencer = new Sequencer({ isFull: false, add: (entry) => entries.push(entry) });
  const samples = new TrafficSamples();
  const recorder = new Recorder(adapter, sequencer, samples);
  const filter = compileFilter(adapter.filter);
  recorder.watchCrowd(filter.setCrowd);
  let id = 0;
  const recorded = (act) => {
    const from = entries.length;
    act();
    for (const entry of entries.slice(from)) if (entry.kind) v.parse(ObservationSchema, entry);
    return entries.slice(from).map(({ seq, at, source, took, lag, ...rest }) => rest);
  };
  const send = (route, body) => {
    const [method, path] = route.split(' ');
    const url = new URL(path, 'https://casino.test');
    const rule = adapter.filter.http.find((one) => matches(one.path, url.pathname));
    if (rule) recorder.traffic({ type: 'sent', id: ++id, method, url: url.href, body: asText(body) });
    return rule;
  };
  return {
    entries,
    recorder,
    sequencer,
    samples,
    call: (route, request, reply, status = 200) =>
      recorded(() => {
        const rule = send(route, request);
        if (!rule) return;
        const body = asText(reply);
        const passes =
          !rule.mentions || matches(rule.mentions, body) || matches(rule.mentions, asText(request));
        recorder.traffic(passes ? { type: 'answered', id, status, body } : { type: 'unrelated', id });
      }),
    fail: (route, request) =>
      recorded(() => send(route, request) && recorder.traffic({ type: 'failed', id })),
    frame: (sent, content, socket = 1) =>
      recorded(() => {
        const binary = content instanceof Uint8Array;
        const data = binary ? Buffer.from(content).toString('latin1') : asText(content);
        if (binary ? filter.passesBinary?.(data.slice(0, 64)) : filter.passesText(data, sent, Date.now())) {
          recorder.traffic({ type: 'frame', socket, sent, binary, data });
        }
      }),
    look: (path, labelled = {}) =>
      recorded(() => {
        const panel = { pair: {}, reveals: [], candidates: [] };
        recorder.markup(() =>
          adapter.markup({
            document: globalThis.document,
            url: new URL(path, 'https://casino.test'),
            panel,
            labelled,
          }),
        );
      }),
    recorded,
  };
}

export const UNREADABLE = { kind: 'gap', reason: 'unreadable' };
export const [HASH, NEXT, LATER, SEED] = ['a1', 'b2', 'c3', 'd4'].map((pair) => pair.repeat(32));

/** Captured data that is kept beside the checkout, if it is there. */
export function captured(name) {
  const path = new URL(`../../../../shared/sites/${name}`, import.meta.url);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}
