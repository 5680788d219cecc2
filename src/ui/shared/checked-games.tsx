import { rulesFor } from '../../sites/rules.ts';
import { formatList } from './format.ts';
import { gameName } from './names.ts';
import { t } from './t.ts';

export function CheckedGames({ site }: { site: string }) {
  const games = Object.keys(rulesFor(site)?.games ?? {});
  return <>{games.length > 0 ? formatList(games.map(gameName)) : t('commonNoGames')}</>;
}
