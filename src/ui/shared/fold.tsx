import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  title: string;
  /** Only how it starts: nothing closes under the player's hands. */
  open?: boolean;
  children: ComponentChildren;
}

/** A section that most players never need. */
export function Fold({ title, open = false, children }: Props) {
  const [startsOpen] = useState(open);
  return (
    <details class="card fold" open={startsOpen}>
      <summary>
        <h2>{title}</h2>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
