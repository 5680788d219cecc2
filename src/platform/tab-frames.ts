import browser from 'webextension-polyfill';

interface FrameView {
  origin: string;
  isRecorded: boolean;
  /** The addresses of the frames in it that are large enough for a game or a dialog. */
  shows: string[];
}

/** Runs in a frame, so it can use nothing from outside itself. */
function view(): FrameView {
  const framesIn = (root: ParentNode): HTMLIFrameElement[] =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      element instanceof HTMLIFrameElement ? element : element.shadowRoot ? framesIn(element.shadowRoot) : [],
    );
  const isLarge = ({ clientWidth, clientHeight }: Element) => clientWidth >= 200 && clientHeight >= 100;
  return {
    origin: location.origin,
    isRecorded: globalThis.isRecorderAlive?.() ?? false,
    shows: framesIn(document)
      .filter(isLarge)
      .map(({ src }) => src),
  };
}

/** A tab's page and those of its frames that the browser lets us read. */
export async function viewFrames(tabId: number): Promise<FrameView[]> {
  const target = { tabId, allFrames: true };
  // The tab may be loading, or show the browser's own error page.
  const frames = await browser.scripting
    .executeScript({ target, func: view, injectImmediately: true })
    .catch(() => []);
  return frames.flatMap(({ result }) => (result as FrameView | undefined) ?? []);
}
