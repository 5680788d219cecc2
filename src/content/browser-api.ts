// The build puts this in the place of webextension-polyfill, which would add 10 kB to every page of a casino. In
// Manifest V3 both browsers' `chrome` gives promises. Only a listener cannot answer with one: use `answerMessages`.
import type { Browser } from 'webextension-polyfill';

declare const chrome: Browser;

// Taken now, because an update of the extension takes them away from `chrome`.
const { runtime, storage, i18n } = chrome;

export default { runtime, storage, i18n };
