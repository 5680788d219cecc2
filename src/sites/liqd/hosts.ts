export const LIQD_DOMAINS = ['liqd.com'];
