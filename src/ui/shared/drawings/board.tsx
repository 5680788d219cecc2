import './drawings.css';
import type { Outcome } from '../../../core/play.ts';
import { formatList } from '../../../words/list.ts';
import { t } from '../../../words/t.ts';
import { Icon } from '../icon.tsx';
import { type DrawingProps, differ, range } from './drawing.ts';
import { type Tile, TileGrid } from './tile-grid.tsx';

/** Keeps a hostile size from freezing the page. */
const MAX_TILES = 144;

interface Props {
  tiles?: number;
  firstTile?: number;
  mines: readonly number[];
  picks?: readonly number[];
  /** The picks known to be safe. Without it, every pick that is not a mine. */
  safe?: readonly number[];
  differences?: readonly number[];
  /** Makes the tiles buttons. */
  onToggle?(tile: number): void;
}

const ascending = (tiles: readonly number[]) => formatList(tiles.toSorted((a, b) => a - b).map(String));

export function Board({
  tiles = 25,
  firstTile = 0,
  mines,
  picks = [],
  safe = picks,
  differences = [],
  onToggle,
}: Props) {
  const count = Math.min(Math.max(tiles, 1), MAX_TILES);
  const columns = Math.ceil(Math.sqrt(count));
  const cells = range(count, firstTile).map((id, place): Tile => {
    const look = mines.includes(id) ? 'mine' : safe.includes(id) ? 'safe' : undefined;
    const picked = picks.includes(id);
    return {
      id,
      look,
      picked,
      face: look ? <Icon name={look === 'mine' ? 'mine' : 'gem'} /> : id,
      order: picked ? picks.indexOf(id) + 1 : undefined,
      differs: differences.includes(id),
      label: t('drawTile', id, Math.floor(place / columns) + 1, (place % columns) + 1),
    };
  });
  const label = [
    mines.length > 0 ? t('drawMines', ascending(mines)) : t('drawNoMines'),
    picks.length > 0 && t('drawPicks', formatList(picks.map(String))),
    differences.length > 0 && t('drawDifferences', ascending(differences)),
  ];
  return (
    <TileGrid tiles={cells} columns={columns} label={label.filter(Boolean).join(' ')} onToggle={onToggle} />
  );
}

/** An empty list is a board that was not shown. */
const onBoard = (mines: number[] | undefined, tile: number) =>
  mines?.length ? mines.includes(tile) : undefined;

/** Whether a tile was seen to hold a mine. The answer to a pick counts before the final board. */
function holdsMine({ mines, hit, safe }: Outcome, tile: number): boolean | undefined {
  if (hit?.includes(tile)) return true;
  return safe?.includes(tile) ? false : onBoard(mines, tile);
}

export function MinesDrawing({
  params,
  outcome,
  against,
  board,
}: Omit<DrawingProps, 'game' | 'differences'>) {
  const firstTile = board?.first ?? 0;
  const tiles = range(Math.min(params.tiles ?? 25, MAX_TILES), firstTile);
  const differs = (tile: number, other: Outcome) =>
    differ(holdsMine(outcome, tile), holdsMine(other, tile)) ||
    differ(onBoard(outcome.mines, tile), onBoard(other.mines, tile));
  return (
    <Board
      tiles={params.tiles}
      firstTile={firstTile}
      mines={tiles.filter((tile) => holdsMine(outcome, tile))}
      picks={params.picks}
      safe={[...(params.picks ?? []), ...(outcome.safe ?? [])].filter(
        (tile) => holdsMine(outcome, tile) === false,
      )}
      differences={against && tiles.filter((tile) => differs(tile, against))}
    />
  );
}
