import './report.css';
import type { Fact } from './markup.ts';

export function FactList({ facts }: { facts: Fact[] }) {
  return (
    <dl class="facts report-facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="mono">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
