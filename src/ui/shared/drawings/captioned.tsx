import type { ComponentChildren } from 'preact';

/** A picture with the bet's terms under it. */
export function Captioned({
  caption,
  children,
}: {
  caption?: string | undefined;
  children: ComponentChildren;
}) {
  return (
    <div class="drawing">
      {children}
      {caption && <span class="muted small">{caption}</span>}
    </div>
  );
}
