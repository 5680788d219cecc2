import type { ComponentChildren } from 'preact';

/** Lets something wide scroll sideways on a narrow screen, by keyboard too. */
export function TableScroll({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section class="table-scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
