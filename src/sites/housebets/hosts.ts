export const HOUSEBETS_DOMAINS = ['housebets.com'];
