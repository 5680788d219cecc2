import type { ComponentChildren } from 'preact';

/**
 * Lets something wide scroll sideways on a narrow screen, by keyboard too. It is no landmark, since a report has
 * a table of the same name for each session.
 */
export function TableScroll({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y: a box that scrolls must take the focus, and is no fieldset
    <div class="table-scroll" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
