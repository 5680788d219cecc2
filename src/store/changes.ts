export type StoreChange =
  | { sessions: string[] }
  | { walking: { sessions: string[] } }
  | { checking: { session: string; done: number; total: number } };

const CHANNEL = 'store';
let announcer: BroadcastChannel | undefined;

export function announce(change: StoreChange): void {
  announcer ??= new BroadcastChannel(CHANNEL);
  announcer.postMessage(change);
}

/** Returns the function that stops listening. */
export function onStoreChange(listener: (change: StoreChange) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<StoreChange>) => listener(data);
  return () => channel.close();
}
