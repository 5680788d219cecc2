import { createAdapter } from '../../../src/sites/adapters.ts';
import { validated } from '../../../src/sites/recording/arrivals.ts';
import { Recorder } from '../../../src/sites/recording/recorder.ts';
import { Sequencer } from '../../../src/sites/recording/sequencer.ts';
import { compileFilter } from '../../../src/sites/recording/traffic.ts';

/** What a script records behind the adapter's filter, and which frames passed that. An old tap knows no crowd. */
export function recordedOf({ wire, steps }, { hasOldTap = false } = {}) {
  const [facts, passed] = [[], []];
  let [filter, recorder, socket, id, now] = [undefined, undefined, 0, 0, 0];
  const emit = (event) => {
    filter.follow(event, now);
    recorder.traffic(event);
  };
  for (const { type, route, request, reply, sent, data } of [{ type: 'reload' }, ...steps]) {
    now += 30;
    if (type === 'reload') {
      recorder?.leave();
      const adapter = createAdapter(wire.site);
      adapter.visit?.(new URL(wire.url));
      filter = compileFilter(adapter.filter);
      const add = (entry) => facts.push(entry.kind ? validated(entry, now) : entry);
      recorder = new Recorder(adapter, new Sequencer({ isFull: false, add }), undefined, () => now);
      if (!hasOldTap) recorder.watchCrowd(filter.setCrowd);
    } else if (type === 'reconnect') emit({ type: 'closed', socket: socket++ });
    else if (type === 'frame') {
      const binary = typeof data !== 'string';
      const text = binary ? data.toString('latin1') : data;
      if (!(binary ? filter.passesBinary(text.slice(0, 64)) : filter.passesText(text, sent, now))) continue;
      passed.push(text);
      emit({ type: 'frame', socket, sent, binary, data: text });
    } else if (route) {
      const [method, path] = route.split(' ');
      const url = new URL(path, wire.url);
      const [asked, body] = [request, reply].map((value) => JSON.stringify(value) ?? '');
      const passes = filter.forPath(url.pathname);
      if (!passes) continue;
      if (type === 'request') emit({ type: 'sent', id: ++id, method, url: url.href, body: asked });
      else
        emit({
          type: !reply ? 'failed' : passes(asked, body) ? 'answered' : 'unrelated',
          id,
          status: 200,
          body,
        });
    }
  }
  recorder.leave();
  return { facts: facts.map(({ seq, source, took, lag, ...fact }) => fact), passed };
}
