/** Without a total it only shows that work goes on. */
export function Progress({ done, total, label }: { done?: number; total?: number; label: string }) {
  return (
    <div class="progress">
      <span>{label}</span>
      {total ? (
        <progress key="known" aria-label={label} value={done ?? 0} max={total} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
    </div>
  );
}
