import { rulesFor } from '../../sites/rules.ts';
import { formatList } from '../../words/list.ts';
import { namedGames } from '../../words/names.ts';
import { t } from '../../words/t.ts';

export function CheckedGames({ site }: { site: string }) {
  const games = Object.keys(rulesFor(site)?.games ?? {});
  return <>{games.length > 0 ? formatList(namedGames(games).map(([, name]) => name)) : t('commonNoGames')}</>;
}
