// Hashes the bytes that it is sent, and answers each message. The answer to `null` is the digest.
import { portableSha256 } from '../../formats/sealed/sha256.ts';

const hash = portableSha256();

self.onmessage = ({ data }: MessageEvent<Uint8Array | null>) => {
  if (data) hash.update(data);
  self.postMessage(data ? null : hash.digest());
};
