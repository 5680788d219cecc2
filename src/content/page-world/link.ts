import { type CompiledFilter, compileFilter } from '../../sites/recording/traffic.ts';
import {
  crowdOn,
  type Hello,
  lossOn,
  TAP_HELLO,
  TAP_PROBE,
  TAP_READY,
  type TapEvent,
} from '../tap-protocol.ts';
import { keepListening } from './lasting.ts';
import { quietly } from './wrap.ts';

// Taken before the page runs, so that it cannot learn the channel's name by replacing them.
const dispatch = EventTarget.prototype.dispatchEvent.bind(document);
const listen = EventTarget.prototype.addEventListener.bind(document);
const { stringify, parse } = JSON;
const NativeEvent = CustomEvent;

/** The way to the recorder. Until one says hello, the filter passes nothing. */
export interface Link {
  filter: CompiledFilter;
  emit(event: TapEvent): void;
}

/** A listener shows that it is there by cancelling the event. */
const isHeard = (name: string, detail?: string) =>
  !dispatch(new NativeEvent(name, { detail, cancelable: true }));

export const isTapped = (): boolean => isHeard(TAP_PROBE);

/** Any other event is followed by one of these, or turns out to be no business of ours. */
const isNews = ({ type }: TapEvent): boolean => type === 'answered' || type === 'failed' || type === 'frame';

export function openLink(): Link {
  const late = document.readyState !== 'loading';
  let channel: string | undefined;
  let heardAt: number | undefined;
  let missedSince: number | undefined;
  const tell = (event: TapEvent): boolean => {
    const wasHeard = channel !== undefined && isHeard(channel, stringify(event));
    if (wasHeard) heardAt = Date.now();
    return wasHeard;
  };
  const link: Link = {
    filter: compileFilter({ http: [] }),
    emit(event) {
      if (event.type !== 'welcome' && event.type !== 'ping') link.filter.follow(event, Date.now());
      if (!channel || tell(event)) return;
      if (isNews(event)) missedSince ??= Date.now();
      // A script in a document that is being written runs before the recorder can listen again.
      queueMicrotask(() => {
        if (tell(event)) missedSince = undefined;
      });
    },
  };
  const onProbe = (event: Event) => event.preventDefault();
  const onCrowd = (event: Event) =>
    quietly(() => link.filter.setCrowd(parse((event as CustomEvent<string>).detail)));
  const onHello = (event: Event) =>
    quietly(() => {
      // The tap outlives an update of the extension. It serves a new recorder only once the old one is gone.
      if (channel && isHeard(channel, stringify({ type: 'ping' } satisfies TapEvent))) return;
      const hello: Hello = parse((event as CustomEvent<string>).detail);
      link.filter = compileFilter(hello.filter);
      channel = hello.channel;
      listen(lossOn(channel), () => {
        missedSince = heardAt;
      });
      listen(crowdOn(channel), onCrowd);
      link.emit({ type: 'welcome', late, missedSince });
      missedSince = undefined;
    });
  keepListening(() => {
    listen(TAP_PROBE, onProbe);
    listen(TAP_HELLO, onHello);
    if (channel) listen(crowdOn(channel), onCrowd);
  });
  isHeard(TAP_READY);
  return link;
}
