import './comparison.css';
import type { ComponentChildren } from 'preact';

interface Props {
  caption: string;
  /** Said where there is no picture. */
  missing?: string;
  children: ComponentChildren;
}

export function ComparisonSide({ caption, missing, children }: Props) {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <div class="comparison-picture">{children || <p class="muted">{missing}</p>}</div>
    </figure>
  );
}
