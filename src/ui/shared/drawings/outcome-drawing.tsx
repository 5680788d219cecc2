import './drawings.css';
import type { FunctionComponent } from 'preact';
import { type Differences, NO_DIFFERENCES } from '../../../core/differences.ts';
import { type GameId, gameShowing } from '../../../core/games/catalogue.ts';
import { CHICKEN_PLACES } from '../../../core/games/chicken.ts';
import { PUMP_PLACES } from '../../../core/games/pump.ts';
import { t } from '../../../words/t.ts';
import { MinesDrawing } from './board.tsx';
import { CardsDrawing, PokerDrawing } from './cards.tsx';
import {
  DiamondsDrawing,
  DrillDrawing,
  GuessesDrawing,
  PacksDrawing,
  SnakesDrawing,
  TarotDrawing,
} from './chip-games.tsx';
import { CrashDrawing } from './crash.tsx';
import { DartsDrawing } from './dartboard.tsx';
import type { DrawingProps } from './drawing.ts';
import { LimboDrawing, RollDrawing } from './figures.tsx';
import { BarsDrawing, KenoDrawing, MolesDrawing, TowerDrawing } from './grids.tsx';
import { CasesDrawing, paid } from './paid.tsx';
import { PathDrawing } from './path.tsx';
import { PlinkoDrawing } from './plinko.tsx';
import { StopsDrawing, SymbolsDrawing } from './reels.tsx';
import { RouletteDrawing, WheelDrawing } from './wheels.tsx';

const DRAWINGS: Record<GameId, FunctionComponent<DrawingProps>> = {
  dice: (props) => <RollDrawing {...props} top={100} />,
  'hash-dice': (props) => <RollDrawing {...props} top={99_999} />,
  limbo: LimboDrawing,
  'solo-crash': LimboDrawing,
  crash: CrashDrawing,
  slide: CrashDrawing,
  mines: MinesDrawing,
  keno: KenoDrawing,
  plinko: PlinkoDrawing,
  wheel: WheelDrawing,
  roulette: RouletteDrawing,
  blackjack: CardsDrawing,
  hilo: CardsDrawing,
  baccarat: CardsDrawing,
  'video-poker': paid(PokerDrawing),
  tower: TowerDrawing,
  diamonds: paid(DiamondsDrawing),
  flip: paid((props) => <GuessesDrawing {...props} field="flips" />),
  'rock-paper-scissors': paid((props) => <GuessesDrawing {...props} field="throws" />),
  pump: paid((props) => <PathDrawing {...props} places={PUMP_PLACES} />),
  chicken: paid((props) => <PathDrawing {...props} places={CHICKEN_PLACES} />),
  cases: CasesDrawing,
  bars: paid(BarsDrawing),
  darts: paid(DartsDrawing),
  snakes: paid(SnakesDrawing),
  tarot: paid(TarotDrawing),
  packs: paid(PacksDrawing),
  'prime-dice': (props) => <RollDrawing {...props} top={100} />,
  drill: paid(DrillDrawing),
  moles: paid(MolesDrawing),
  'scarab-spin': StopsDrawing,
  'tome-of-life': StopsDrawing,
  'blue-samurai': SymbolsDrawing,
};

type Props = Omit<DrawingProps, 'game' | 'differences'> & { game: string; differences?: Differences };

export function OutcomeDrawing({ game, differences = NO_DIFFERENCES, ...props }: Props) {
  const id = gameShowing(game, props.outcome);
  if (!id) return <p class="muted">{t('drawNothing')}</p>;
  const Drawing = DRAWINGS[id];
  return <Drawing {...props} game={id} differences={differences} />;
}
