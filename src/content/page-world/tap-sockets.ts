import { FILTERED_BYTES, MAX_REPLY } from '../../sites/recording/traffic.ts';
import { bytesOf } from './bodies.ts';
import type { Link } from './link.ts';
import { quietly, watchInstances, wrapMethod } from './wrap.ts';

const OPEN = 1;
const CHARACTERS_AT_ONCE = 8192;

function characters(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHARACTERS_AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHARACTERS_AT_ONCE));
  }
  return text;
}

function tapSocket(link: Link, socket: number) {
  // A blob is read later, and what follows it waits its turn.
  let reading: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  const enqueue = (step: () => unknown) => {
    waiting++;
    reading = reading
      .then(step)
      .catch(() => {})
      .then(() => waiting--);
  };
  const inOrder = (step: () => void) => (waiting > 0 ? enqueue(step) : step());
  const emit = (sent: boolean, binary: boolean, data: string) =>
    link.emit({ type: 'frame', socket, sent, binary, data });
  const passed = (bytes?: Uint8Array) =>
    bytes &&
    bytes.length <= MAX_REPLY &&
    link.filter.passesBinary?.(characters(bytes.subarray(0, FILTERED_BYTES)))
      ? characters(bytes)
      : undefined;

  return {
    frame(sent: boolean, data: unknown): void {
      const { passesBinary } = link.filter;
      if (typeof data === 'string') {
        if (link.filter.passesText(data, sent, Date.now())) inOrder(() => emit(sent, false, data));
      } else if (passesBinary && data instanceof Blob) {
        if (data.size > MAX_REPLY) return;
        const buffer = data.arrayBuffer().catch(() => undefined);
        enqueue(async () => {
          const text = passed(bytesOf(await buffer));
          if (text) emit(sent, true, text);
        });
      } else if (passesBinary) {
        const text = passed(bytesOf(data));
        if (text) inOrder(() => emit(sent, true, text));
      }
    },
    closed: () => inOrder(() => link.emit({ type: 'closed', socket })),
  };
}

export function tapSockets(link: Link): void {
  const taps = new WeakMap<WebSocket, ReturnType<typeof tapSocket>>();
  let lastSocket = 0;

  watchInstances('WebSocket', (socket) => {
    const tap = tapSocket(link, ++lastSocket);
    taps.set(socket, tap);
    socket.addEventListener('message', (event) =>
      quietly(() => event.isTrusted && tap.frame(false, event.data)),
    );
    socket.addEventListener('close', () => quietly(tap.closed));
  });

  wrapMethod(WebSocket.prototype, 'send', (callNative, socket, [data]) => {
    quietly(() => socket.readyState === OPEN && taps.get(socket)?.frame(true, data));
    return callNative();
  });
}
