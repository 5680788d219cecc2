import type { ComponentChildren } from 'preact';
import { type MessageKey, t } from '../../words/t.ts';
import { TableScroll } from './table-scroll.tsx';

/** Figures are set to the right. `false` leaves a column out. */
type Heading = MessageKey | { figures: MessageKey } | false;

interface Props {
  label: string;
  headings: Heading[];
  class?: string;
  /** The rows. */
  children: ComponentChildren;
}

function HeadingCell({ heading }: { heading: Heading }) {
  if (!heading) return null;
  const isText = typeof heading === 'string';
  return (
    <th scope="col" class={isText ? undefined : 'number'}>
      {t(isText ? heading : heading.figures)}
    </th>
  );
}

export function Table({ label, headings, class: look = '', children }: Props) {
  return (
    <TableScroll label={label}>
      <table class={`table ${look}`}>
        <thead>
          <tr>
            {headings.map((heading, place) => (
              <HeadingCell key={place} heading={heading} />
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </TableScroll>
  );
}
