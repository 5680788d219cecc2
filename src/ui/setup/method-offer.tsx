import { choiceOf } from '../../core/method-search/choice.ts';
import type { GameSearch } from '../../core/method-search/search.ts';
import type { MethodChoice } from '../../core/schemes/method-choice.ts';
import { gameName } from '../../words/names.ts';
import { plural, t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { MethodFacts } from './method-facts.tsx';
import { SaveMethod } from './save-method.tsx';

interface Props {
  site: string;
  search: GameSearch;
  current?: MethodChoice;
}

/** What the search made of one game, where it did not apply a method by itself. */
export function MethodOffer({ site, search, current }: Props) {
  if (search.status !== 'found') {
    const isTooFew = search.status === 'too-few';
    const title = plural(isTooFew ? 'setupTooFew' : 'setupNoFit', search.rounds, gameName(search.recordedAs));
    return (
      <div data-method={search.status}>
        <Notice tone="incomplete" title={title} live>
          <p>{t(isTooFew ? 'setupTooFewHelp' : 'setupNoFitHelp')}</p>
        </Notice>
      </div>
    );
  }
  const { field, spec, fitting, tried } = search.method;
  const title = t(
    fitting === tried ? 'setupFoundAll' : 'setupFoundSome',
    tried,
    fitting,
    gameName(field.game),
  );
  return (
    <div class="stack" data-method="found">
      <Notice tone="info" icon="search" title={title} live>
        <p>{t('setupFoundHelp')}</p>
      </Notice>
      <MethodFacts game={field.game} isTitled spec={spec} field={field} />
      <SaveMethod
        site={site}
        choice={choiceOf([search.method], current)}
        games={[field.game]}
        action="use-found-method"
      />
    </div>
  );
}
