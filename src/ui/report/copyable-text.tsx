import { CopyButton } from '../shared/copy.tsx';

/** `text` is absent while it is being made again, so that the old one cannot be copied. */
export function CopyableText({
  label,
  name,
  text,
}: {
  label: string;
  name: string;
  text: string | undefined;
}) {
  return (
    <div class="stack tight">
      <textarea class="report-text" name={name} aria-label={label} rows={12} readOnly value={text ?? ''} />
      <div class="row">
        <CopyButton text={text ?? ''} subject={label} />
      </div>
    </div>
  );
}
