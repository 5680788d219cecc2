import './odds.css';
import { useState } from 'preact/hooks';
import { GAMES } from '../../core/games/catalogue.ts';
import {
  ODDS_GAMES,
  type OddsAnswer,
  type OddsGame,
  type OddsProblem,
} from '../../core/returns/calculator.ts';
import { isTableGame } from '../../core/returns/offer.ts';
import { answerTyped, SETTINGS_OF, type TypedField, type TypedOdds } from '../../core/returns/typed-odds.ts';
import { pascalCase } from '../../words/keys.ts';
import { gameName } from '../../words/names.ts';
import { oddsProblem } from '../../words/odds-problems.ts';
import { oddsHeadline, oddsRemarks, oddsWorking } from '../../words/odds-working.ts';
import { t } from '../../words/t.ts';
import { type Choice, ChoiceField, TextField } from '../shared/field.tsx';
import { Fold } from '../shared/fold.tsx';
import { Notice } from '../shared/notice.tsx';
import { OddsTable } from '../shared/odds-table.tsx';

const isOther = (game: OddsGame) => game === 'threshold' || game === 'ladder';
const isOnePrize = (game: OddsGame) => game === 'threshold' || game === 'dice';

const GAME_CHOICES = ODDS_GAMES.map(
  (game): Choice => [game, isOther(game) ? t(`calcGame${pascalCase(game)}`) : gameName(game)],
);

const START: Required<Pick<TypedOdds, 'condition' | 'difficulty'>> & TypedOdds = {
  condition: 'under',
  difficulty: 'easy',
  numbers: '40',
  drawn: '10',
  mines: '3',
  tiles: '25',
  moles: '3',
};

/** A table's length already tells its rows, picks or segments. */
const LABELS = {
  target: 'verifierSettingTarget',
  condition: 'verifierSettingCondition',
  mines: 'verifierSettingMines',
  tiles: 'verifierSettingTiles',
  difficulty: 'verifierSettingDifficulty',
  moles: 'verifierSettingMoles',
  numbers: 'calcNumbers',
  drawn: 'calcDrawn',
} as const;

const isAsked = (name: string): name is keyof typeof LABELS => name in LABELS;

function Answer({ answer }: { answer: OddsAnswer }) {
  const isShort = answer.isBelowClaim || answer.fallsEachStep;
  return (
    <>
      <Notice tone={isShort ? 'warning' : 'info'} title={oddsHeadline(answer)} live>
        <p>{oddsRemarks(answer)}</p>
      </Notice>
      <p class="muted small">{oddsWorking(answer).how}</p>
      <OddsTable answer={answer} label={t('calcWorking')} />
    </>
  );
}

export function OddsCalculator() {
  const [game, setGame] = useState<OddsGame>('plinko');
  const [typed, setTyped] = useState<TypedOdds>(START);
  const names = SETTINGS_OF[game].filter(isAsked);
  const shown: TypedField[] = [
    ...names,
    'table',
    'advertised',
    ...(isOther(game) ? (['chance'] as const) : []),
  ];
  const filled = Object.fromEntries(
    shown.flatMap((name) => (typed[name]?.trim() ? [[name, typed[name]]] : [])),
  );
  const result = answerTyped(game, filled, 'player');
  const refused: { problem: OddsProblem; field: TypedField } | undefined =
    'problem' in result ? result : undefined;
  // An empty field is no slip until there are pays to work with.
  const slip = refused && (filled.table || filled[refused.field]) && oddsProblem(refused.problem);
  const field = (name: TypedField) => ({
    name: `odds-${name}`,
    value: typed[name] ?? '',
    slip: (refused?.field === name && slip) || undefined,
    onValue: (text: string) => setTyped((before) => ({ ...before, [name]: text })),
  });
  const kind = isTableGame(game) ? game : isOnePrize(game) ? 'threshold' : 'ladder';

  return (
    <Fold title={t('calcTitle')}>
      <div class="verifier odds" data-odds={'problem' in result ? undefined : (result.return ?? '')}>
        <div class="stack">
          <ChoiceField
            name="odds-game"
            label={t('commonGame')}
            value={game}
            choices={GAME_CHOICES}
            onValue={(name) => {
              setGame(ODDS_GAMES.find((known) => known === name) ?? game);
              setTyped((before) => ({ ...before, difficulty: START.difficulty }));
            }}
          />
          <div class="verifier-pair">
            {names.map((name) => {
              const values = GAMES.get(game)?.settings.find((setting) => setting.name === name)?.values;
              const props = { ...field(name), label: t(LABELS[name]) };
              return values ? (
                <ChoiceField
                  key={name}
                  {...props}
                  choices={values.map((value): Choice => [`${value}`, `${value}`])}
                />
              ) : (
                <TextField key={name} {...props} keyboard="decimal" />
              );
            })}
          </div>
          {isOther(game) && (
            <TextField
              {...field('chance')}
              label={t(`calcChance${pascalCase(game)}`)}
              hint={t('calcChanceHint')}
            />
          )}
          <TextField
            {...field('table')}
            label={t(kind === 'threshold' ? 'calcPrize' : 'calcMultipliers')}
            hint={t(`calcHint${pascalCase(kind)}`)}
            lines={kind === 'threshold' ? 0 : 3}
          />
          <TextField {...field('advertised')} label={t('calcAdvertised')} hint={t('calcAdvertisedHint')} />
        </div>
        <div class="stack odds-answer">
          {'problem' in result ? <p class="muted">{t('calcLead')}</p> : <Answer answer={result} />}
        </div>
      </div>
    </Fold>
  );
}
