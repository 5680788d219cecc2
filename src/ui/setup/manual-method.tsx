import { useState } from 'preact/hooks';
import { withoutGames } from '../../core/method-search/choice.ts';
import type { Sample } from '../../core/method-search/samples.ts';
import { fitRules } from '../../core/method-search/search.ts';
import type { MethodChoice } from '../../core/schemes/method-choice.ts';
import { REFERENCE_SCHEMES, rulesFor, SITE_RULES, SITES_WITH_METHODS } from '../../sites/rules.ts';
import { gameName } from '../../words/names.ts';
import { t } from '../../words/t.ts';
import { FIRST_PARTS, MethodParts, specOf } from './method-parts.tsx';
import { SaveMethod } from './save-method.tsx';

interface Props {
  site: string;
  samples: Sample[];
  /** The games of this session, which a scheme that is chosen by name takes over. */
  played: string[];
  current?: MethodChoice;
}

const BUILT = 'built';
const OTHER_SITES = SITES_WITH_METHODS.map(({ id }) => id).filter((id) => !REFERENCE_SCHEMES.includes(id));

const optionsOf = (ids: readonly string[]) =>
  ids.map((id) => (
    <option key={id} value={id}>
      {SITE_RULES[id]?.name}
    </option>
  ));

/** A method chosen by name or built from its parts, with how it fits before it is saved. */
export function ManualMethod({ site, samples, played, current }: Props) {
  const [scheme, setScheme] = useState(current?.like ?? REFERENCE_SCHEMES[0]);
  const [parts, setParts] = useState(FIRST_PARTS);
  const spec = specOf(parts);
  const games = scheme === BUILT ? [parts.game] : played;
  // The other games keep their methods.
  const others = withoutGames(current, games);
  const built = spec && { ...others, games: { ...others.games, [parts.game]: spec } };
  // An unlisted site's rounds are always filed by pair, even where each bet has its own.
  const choice: MethodChoice | undefined =
    scheme === BUILT ? built : { ...others, like: scheme, seeding: 'pair' };
  const rules = choice && rulesFor(site, choice);
  const kept = others.results ?? [];
  const unread = samples.filter(({ round }) => !kept.some(({ recordedAs }) => recordedAs === round.game));
  const fits = rules ? fitRules(rules, unread) : [];
  const fields = fits.map(({ field }) => field);
  return (
    <div class="stack">
      <label class="field">
        <span>{t('setupScheme')}</span>
        <select name="scheme" value={scheme} onInput={(event) => setScheme(event.currentTarget.value)}>
          <optgroup label={t('setupSchemesReference')}>{optionsOf(REFERENCE_SCHEMES)}</optgroup>
          <optgroup label={t('setupSchemesSites')}>{optionsOf(OTHER_SITES)}</optgroup>
          <option value={BUILT}>{t('setupSchemeBuilt')}</option>
        </select>
      </label>
      {scheme === BUILT && <MethodParts parts={parts} onChange={setParts} />}
      <div role="status" class="setup-fit">
        {!choice && <p>{t('setupPartsClash')}</p>}
        {choice && fits.length === 0 && <p>{t('setupNothingToTry')}</p>}
        {fits.map(({ field, fitting, tried }) => (
          <p key={field.recordedAs}>{t('setupFitCount', gameName(field.game), fitting, tried)}</p>
        ))}
      </div>
      <SaveMethod
        site={site}
        choice={choice && { ...choice, results: [...kept, ...fields] }}
        games={scheme === BUILT ? games : [...new Set([...games, ...fields.map(({ game }) => game)])]}
        action="use-chosen-method"
      />
    </div>
  );
}
