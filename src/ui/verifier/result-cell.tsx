/** A long result is cut short in a table. Its round opens with all of it. */
export function ResultCell({ text }: { text: string | undefined }) {
  return (
    <td class="mono">
      <span class="verifier-text">{text}</span>
    </td>
  );
}
