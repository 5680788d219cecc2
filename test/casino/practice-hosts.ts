// Takes the place of src/sites/hosts.ts in the practice build, so that Stake's adapter reads the practice casino.
export const SITE_HOSTS = {
  stake: { name: 'Practice casino', hosts: ['127.0.0.1'], required: ['127.0.0.1'] },
};

export const siteOfHost = (host: string) => (host === '127.0.0.1' ? 'stake' : undefined);
