export const $ = (selector) => document.querySelector(selector);

export const money = (amount) =>
  amount.toLocaleString(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export const copyOf = (template) => $(template).content.cloneNode(true);
