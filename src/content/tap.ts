import { isTapped, openLink } from './page-world/link.ts';
import { tapFetch } from './page-world/tap-fetch.ts';
import { tapSockets } from './page-world/tap-sockets.ts';
import { tapXhr } from './page-world/tap-xhr.ts';

if (!isTapped()) {
  const link = openLink();
  tapFetch(link);
  tapXhr(link);
  tapSockets(link);
}
