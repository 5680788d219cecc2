import './drawings.css';
import { t } from '../../../words/t.ts';
import { MinesDrawing } from './board.tsx';
import { CardsDrawing } from './cards.tsx';
import type { DrawingProps } from './drawing.ts';
import { LimboDrawing, RollDrawing } from './figures.tsx';
import { KenoDrawing, TowerDrawing } from './grids.tsx';
import { PlinkoDrawing } from './plinko.tsx';
import { RouletteDrawing, WheelDrawing } from './wheels.tsx';

/** The outcome's fields choose the picture, so a game under another name is drawn too. */
export function OutcomeDrawing({ game, ...props }: DrawingProps & { game: string }) {
  const { outcome } = props;
  if (outcome.mines || outcome.safe || outcome.hit) return <MinesDrawing {...props} />;
  if (outcome.roll !== undefined) return <RollDrawing {...props} top={game === 'hash-dice' ? 99_999 : 100} />;
  if (outcome.result !== undefined) return <LimboDrawing {...props} />;
  if (outcome.drawn) return <KenoDrawing {...props} />;
  if (outcome.path || outcome.slot !== undefined) return <PlinkoDrawing {...props} />;
  if (outcome.segment !== undefined) return <WheelDrawing {...props} />;
  if (outcome.pocket !== undefined) return <RouletteDrawing {...props} />;
  if (outcome.cards || outcome.hands) return <CardsDrawing {...props} />;
  if (outcome.rows) return <TowerDrawing {...props} />;
  return <p class="muted">{t('drawNothing')}</p>;
}
