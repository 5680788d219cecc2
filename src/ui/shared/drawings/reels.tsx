import './reels.css';
import { spinsToDraw } from '../../../core/differences.ts';
import { REELS, TILES } from '../../../core/games/blue-samurai.ts';
import { showsScatter } from '../../../core/games/scarab-spin.ts';
import { spelled } from '../../../core/games/shapes/faces.ts';
import { plural, t } from '../../../words/t.ts';
import { Captioned } from './captioned.tsx';
import { classes, type DrawingProps, describe, differ, range } from './drawing.ts';

interface Cell {
  text: string;
  /** It counts towards a bonus. */
  isScatter: boolean;
  differs: boolean;
}

interface Props {
  spins: number;
  /** The spins that are drawn, from 0. */
  drawn: number[];
  reelsOf(spin: number): Cell[][];
  caption?: string;
}

function Spin({ reels }: { reels: Cell[][] }) {
  const cells = reels.flat();
  const differing = range(cells.length).filter((place) => cells[place]?.differs);
  const label = describe(
    cells.map(({ text }) => text),
    differing,
  );
  return (
    <div class="reels" role="img" aria-label={label}>
      {reels.map((reel, column) => (
        <div key={column} class="reel">
          {reel.map(({ text, isScatter, differs }, row) => (
            <span key={row} class={classes('tile', isScatter && 'safe', differs && 'differs')}>
              <span class="clipped">{text}</span>
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

function Reels({ spins, drawn, reelsOf, caption }: Props) {
  return (
    <Captioned caption={caption}>
      {drawn.map((spin) => (
        <div key={spin} class="spin">
          {spins > 1 && <span class="muted small">{t('drawSpin', spin + 1)}</span>}
          <Spin reels={reelsOf(spin)} />
        </div>
      ))}
      {spins > drawn.length && <span class="small">{plural('drawMoreSpins', spins - drawn.length)}</span>}
    </Captioned>
  );
}

export function StopsDrawing({ outcome: { spins = [] }, against, differences }: DrawingProps) {
  const reelsOf = (spin: number) =>
    (spins[spin] ?? []).map((stop, reel): Cell[] => {
      const isScatter = showsScatter(stop, reel);
      const text = isScatter ? t('drawScatter', String(stop)) : String(stop);
      return [{ text, isScatter, differs: differ(stop, against?.spins?.[spin]?.[reel]) }];
    });
  const drawn = spinsToDraw(spins.length, differences.places, 4);
  return <Reels spins={spins.length} drawn={drawn} reelsOf={reelsOf} caption={t('drawStops')} />;
}

export function SymbolsDrawing({ outcome, differences: { places } }: DrawingProps) {
  const symbols = spelled(outcome.symbols);
  const cellAt = (place: number): Cell => ({
    text: symbols[place] ?? '',
    isScatter: symbols[place] === 'scatter',
    differs: places.includes(place),
  });
  const reelsOf = (spin: number) => {
    const cells = range(TILES, spin * TILES).map(cellAt);
    return REELS.map((height) => cells.splice(0, height));
  };
  const spins = Math.ceil(symbols.length / TILES);
  const differing = places.map((place) => Math.floor(place / TILES));
  return <Reels spins={spins} drawn={spinsToDraw(spins, differing, 2)} reelsOf={reelsOf} />;
}
