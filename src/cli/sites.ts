import { needsNonce } from '../core/needs-nonce.ts';
import type { GameRule, SiteRules } from '../core/rules.ts';
import { siteIdOf } from '../formats/names.ts';
import { SITE_RULES, SITES_WITH_METHODS } from '../sites/rules.ts';
import { readArguments } from './arguments.ts';
import { indent, paragraphs, table, wrap } from './layout.ts';
import { nearest } from './nearest.ts';
import { type Paint, painter, printLines, type Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { say } from './words.ts';

export function siteNamed(name: string): SiteRules {
  const rules = SITE_RULES[siteIdOf(name)];
  if (!rules) throw new UsageError(say('cliUnknownSite', name, nearest(name, Object.keys(SITE_RULES))));
  return rules;
}

const checksPayouts = ({ payout }: GameRule) => payout !== undefined && payout.basis !== 'guess';

function asData({ id, name, seeding, firstNonces, commitments, games }: SiteRules) {
  const described = Object.entries(games).map(([game, rule]) => ({
    game,
    confirmed: rule.confirmed,
    payouts: checksPayouts(rule) ? rule.payout?.basis : 'not-checked',
    variants: rule.variants.map((method) => ({ name: method.name, ...method.spec({}) })),
    settings: rule.settings,
  }));
  return { id, name, seeding, firstNonces, commitments, games: described };
}

function siteLines(site: SiteRules, paint: Paint): string[] {
  const title = `${paint('bold', site.id)}  ${site.name}`;
  if (!SITES_WITH_METHODS.includes(site)) return [`${title}, ${say('cliOnlyPrices')}`];
  const nonces = Object.keys(site.games).some((game) => needsNonce(site, game))
    ? say('cliFirstNonce', site.firstNonces.join(say('cliOr')))
    : say(Object.values(site.games).every(({ crash }) => crash) ? 'cliOnlyCrash' : 'cliPerBet');
  const rows = Object.entries(site.games).map(([game, rule]) => [
    game,
    say(rule.confirmed ? 'cliConfirmedMark' : 'cliUnconfirmedMark'),
    say(
      checksPayouts(rule)
        ? rule.payout?.basis === 'site'
          ? 'cliPayoutsChecked'
          : 'cliPayoutsBorrowed'
        : 'cliPayoutsUnchecked',
    ),
    rule.variants.length > 1 ? say('cliVariants', rule.variants.length) : '',
  ]);
  return [`${title}, ${nonces}`, ...indent(table(rows))];
}

export async function sites(argv: string[], terminal: Terminal): Promise<number> {
  const args = readArguments(argv, { json: 'switch' });
  const chosen = args.positionals.length > 0 ? args.positionals.map(siteNamed) : Object.values(SITE_RULES);
  const paint = painter(terminal);
  const lines = args.has('json')
    ? [JSON.stringify({ sites: chosen.map(asData) })]
    : paragraphs(...chosen.map((site) => siteLines(site, paint)), wrap(say('cliConfirmedMeans')));
  await printLines(terminal, lines);
  return 0;
}
