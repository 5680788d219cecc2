import './drawings.css';
import type { FunctionComponent } from 'preact';
import { type GameId, gameShowing, resultText } from '../../../core/games/catalogue.ts';
import { t } from '../../../words/t.ts';
import { MinesDrawing } from './board.tsx';
import { CardsDrawing } from './cards.tsx';
import type { DrawingProps } from './drawing.ts';
import { LimboDrawing, RollDrawing } from './figures.tsx';
import { KenoDrawing, TowerDrawing } from './grids.tsx';
import { PlinkoDrawing } from './plinko.tsx';
import { RouletteDrawing, WheelDrawing } from './wheels.tsx';

const asText = (game: GameId) => (props: DrawingProps) => <code>{resultText(game, props.outcome)}</code>;

const DRAWINGS: Record<GameId, FunctionComponent<DrawingProps>> = {
  dice: (props) => <RollDrawing {...props} top={100} />,
  'hash-dice': (props) => <RollDrawing {...props} top={99_999} />,
  limbo: LimboDrawing,
  mines: MinesDrawing,
  keno: KenoDrawing,
  plinko: PlinkoDrawing,
  wheel: WheelDrawing,
  roulette: RouletteDrawing,
  blackjack: CardsDrawing,
  hilo: CardsDrawing,
  baccarat: CardsDrawing,
  'video-poker': CardsDrawing,
  tower: TowerDrawing,
  diamonds: asText('diamonds'),
  flip: asText('flip'),
  'rock-paper-scissors': asText('rock-paper-scissors'),
  pump: asText('pump'),
  chicken: asText('chicken'),
  cases: asText('cases'),
  bars: asText('bars'),
  darts: asText('darts'),
  snakes: asText('snakes'),
  tarot: asText('tarot'),
  packs: asText('packs'),
  'prime-dice': asText('prime-dice'),
  drill: asText('drill'),
  moles: asText('moles'),
  'scarab-spin': asText('scarab-spin'),
  'tome-of-life': asText('tome-of-life'),
  'blue-samurai': asText('blue-samurai'),
};

export function OutcomeDrawing({ game, ...props }: DrawingProps & { game: string }) {
  const id = gameShowing(game, props.outcome);
  if (!id) return <p class="muted">{t('drawNothing')}</p>;
  const Drawing = DRAWINGS[id];
  return <Drawing {...props} />;
}
