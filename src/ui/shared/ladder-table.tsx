import type { LadderStep } from '../../core/rules.ts';
import { times } from '../../words/figures.ts';
import { formatNumber, formatPercent } from '../../words/format.ts';
import { t } from '../../words/t.ts';
import { Table } from './table.tsx';

const formatChance = (chance: number) =>
  chance >= 0.001 ? formatPercent(chance) : t('stepsOneIn', formatNumber(1 / chance, 0));

/** Each step of a round of choices beside 1 ÷ P, as `ladderSteps` gives them. */
export function LadderTable({ steps }: { steps: LadderStep[] }) {
  const offered = steps.some(({ shown }) => shown !== undefined);
  const ruled = steps.some(({ multiplier }) => multiplier !== undefined);
  return (
    <div class="stack tight">
      <p class="muted">{t('stepsText')}</p>
      <Table
        label={t('stepsTitle')}
        headings={[
          'stepsWon',
          { figures: 'stepsChance' },
          { figures: 'stepsEven' },
          ruled && { figures: 'stepsRule' },
          offered && { figures: 'stepsOffered' },
          (ruled || offered) && { figures: 'stepsEdge' },
        ]}
      >
        {steps.map(({ step, chance, evenMultiplier, multiplier, shown, impliedReturn }) => (
          <tr key={step}>
            <th scope="row">{formatNumber(step)}</th>
            <td class="number">{formatChance(chance)}</td>
            <td class="number">{times(evenMultiplier)}</td>
            {ruled && <td class="number">{multiplier !== undefined && times(multiplier)}</td>}
            {offered && <td class="number">{shown !== undefined && times(shown)}</td>}
            {(ruled || offered) && (
              <td class="number">{impliedReturn !== undefined && formatPercent(1 - impliedReturn / 100)}</td>
            )}
          </tr>
        ))}
      </Table>
    </div>
  );
}
