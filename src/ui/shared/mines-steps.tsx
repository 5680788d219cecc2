import type { LadderStep } from '../../core/rules.ts';
import { formatTimes } from './drawings/figures.tsx';
import { formatNumber, formatPercent } from './format.ts';
import { t } from './t.ts';
import { TableScroll } from './table-scroll.tsx';

const formatChance = (chance: number) =>
  chance >= 0.001 ? formatPercent(chance) : t('stepsOneIn', formatNumber(1 / chance, 0));

/** Each step of a mines or tower round beside 1 ÷ P, as `ladderSteps` gives them. */
export function MinesSteps({ steps }: { steps: LadderStep[] }) {
  const offered = steps.some(({ shown }) => shown !== undefined);
  const ruled = steps.some(({ multiplier }) => multiplier !== undefined);
  return (
    <div class="stack tight">
      <p class="muted">{t('stepsText')}</p>
      <TableScroll label={t('stepsTitle')}>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{t('stepsPicks')}</th>
              <th scope="col" class="number">
                {t('stepsChance')}
              </th>
              <th scope="col" class="number">
                {t('stepsEven')}
              </th>
              {ruled && (
                <th scope="col" class="number">
                  {t('stepsRule')}
                </th>
              )}
              {offered && (
                <th scope="col" class="number">
                  {t('stepsOffered')}
                </th>
              )}
              {(ruled || offered) && (
                <th scope="col" class="number">
                  {t('stepsEdge')}
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {steps.map(({ step, chance, evenMultiplier, multiplier, shown, impliedReturn }) => (
              <tr key={step}>
                <th scope="row">{formatNumber(step)}</th>
                <td class="number">{formatChance(chance)}</td>
                <td class="number">{formatTimes(evenMultiplier)}</td>
                {ruled && <td class="number">{multiplier !== undefined && formatTimes(multiplier)}</td>}
                {offered && <td class="number">{shown !== undefined && formatTimes(Number(shown))}</td>}
                {(ruled || offered) && (
                  <td class="number">
                    {impliedReturn !== undefined && formatPercent(1 - impliedReturn / 100)}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroll>
    </div>
  );
}
