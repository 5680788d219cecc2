import { useLayoutEffect } from 'preact/hooks';

/** The link by which the page was left, and how far down the window it stood. */
let exit: { href: string; nth: number; top: number } | undefined;

const linksTo = (href: string): HTMLAnchorElement[] =>
  [...document.querySelectorAll<HTMLAnchorElement>('main a')].filter((link) => link.href === href);

function noteExit({ target }: MouseEvent): void {
  const link = target instanceof Element ? target.closest<HTMLAnchorElement>('main a') : null;
  exit = link
    ? { href: link.href, nth: linksTo(link.href).indexOf(link), top: link.getBoundingClientRect().top }
    : undefined;
}

/** Puts that link back where it stood, with the focus. A scroll position would miss, since rows come and go. */
export function useReturnToLink(isDrawn: boolean): void {
  useLayoutEffect(() => {
    if (!isDrawn) return undefined;
    const link = exit && linksTo(exit.href)[exit.nth];
    if (exit && link) {
      link.focus({ preventScroll: true });
      scrollBy(0, link.getBoundingClientRect().top - exit.top);
    }
    exit = undefined;
    addEventListener('click', noteExit);
    return () => removeEventListener('click', noteExit);
  }, [isDrawn]);
}
