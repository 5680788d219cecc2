import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from './drawing.ts';

export interface Tile {
  id: number;
  face: ComponentChildren;
  look?: 'mine' | 'safe' | 'drawn';
  picked?: boolean;
  /** Its place among the picks, from 1. */
  order?: number;
  differs?: boolean;
  /** Its name as a button. */
  label?: string;
}

interface Props {
  tiles: Tile[];
  columns: number;
  /** The whole picture in words. */
  label: string;
  onToggle?: ((id: number) => void) | undefined;
}

/** Arrow keys move among the tiles, as they would on the board. */
function moveFocus(event: KeyboardEvent, columns: number) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const tile = event.currentTarget;
  if (!step || !(tile instanceof HTMLElement)) return;
  const tiles = [...(tile.parentElement?.querySelectorAll<HTMLElement>('.tile') ?? [])];
  tiles[tiles.indexOf(tile) + step]?.focus();
  event.preventDefault();
}

export function TileGrid({ tiles, columns, label, onToggle }: Props) {
  // The board is one stop for the Tab key, on the tile that last had the focus.
  const [visited, setVisited] = useState<number>();
  const stop = tiles.find(({ id }) => id === visited) ?? tiles[0];
  const cells = tiles.map(({ id, face, look, picked, order, differs, label: name }) => {
    const className = classes('tile', look, picked && 'picked', differs && 'differs');
    const content = (
      <>
        {face}
        {order !== undefined && <span class="tile-order" data-text={order} />}
      </>
    );
    return onToggle ? (
      <button
        key={id}
        type="button"
        class={className}
        data-tile={id}
        aria-label={name}
        aria-pressed={look === 'mine' || look === 'drawn'}
        tabIndex={id === stop?.id ? 0 : -1}
        onFocus={() => setVisited(id)}
        onClick={() => onToggle(id)}
        onKeyDown={(event) => moveFocus(event, columns)}
      >
        {content}
      </button>
    ) : (
      <span key={id} class={className} data-tile={id}>
        {content}
      </span>
    );
  });
  const style = { '--columns': String(columns) };
  return onToggle ? (
    <fieldset class="tiles" style={style} aria-label={label}>
      {cells}
    </fieldset>
  ) : (
    <div class="tiles" style={style} role="img" aria-label={label}>
      {cells}
    </div>
  );
}
