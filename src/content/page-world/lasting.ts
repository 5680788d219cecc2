/**
 * Adds listeners now, and again whenever the document is written anew: `document.open()`, with which a page fills a
 * blank frame, removes them all. `listen` must add the same functions each time, so that none is added twice.
 */
export function keepListening(listen: () => void): void {
  listen();
  new MutationObserver(listen).observe(document, { childList: true });
}
