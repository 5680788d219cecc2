// A link is only read, never opened.
import { LinkifyIt } from 'linkify-it';
import { siteOfHost } from '../../sites/hosts.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { plainName } from '../field-names.ts';
import { type Entry, entryOf, hintOf, isGameName } from './labels.ts';
import { bareValue } from './markup.ts';

const linkify = new LinkifyIt({ fuzzyLink: true, fuzzyEmail: false });

/** BC.Game's verifier (bcgame-project/verify) has a page for each game, and these names in its query. */
const BCGAME_HOST = 'game-verify.github.io';
const SHORT_NAMES = new Map([
  ['s', 'serverSeed'],
  ['c', 'clientSeed'],
  ['n', 'nonce'],
  ['h', 'serverSeedHash'],
  ['he', 'edge'],
]);
const BCGAME_PAGES = new Map<string, Record<string, string>>([
  ['classicdice.html', { game: 'dice', version: 'old' }],
  ['classicdice_new.html', { game: 'dice', version: 'new' }],
  ['keno_single.html', { game: 'keno' }],
  // It is not Classic Dice, so it keeps a name that is no game of ours.
  ['dice.html', { game: 'dice.html' }],
]);

const STAKE_GAMES = new Map([
  ['slots', 'scarab-spin'],
  ['slotstomeoflife', 'tome-of-life'],
  ['slotssamurai', 'blue-samurai'],
  ['primedicex', 'prime-dice'],
]);

/** A mirror or a site without recorded hosts is told by its name in the address, as in `codepen.io/DuckDice/…`. */
function siteOfLink({ hostname, pathname }: URL): string | undefined {
  if (hostname === BCGAME_HOST) return 'bcgame';
  const words = [
    hostname.replace(/^www\.|\./g, ''),
    ...`${hostname}${pathname}`.toLowerCase().split(/[./\d-]/),
  ];
  return siteOfHost(hostname) ?? words.find((word) => SITE_RULES[word]);
}

export function entriesOfLink(link: string): Entry[] {
  const [address = '', ...queries] =
    link.includes('?') || !link.includes('=') ? link.split(/[?#]/) : ['', link.replace(/.*#/, '')];
  const query = new URLSearchParams(queries.join('&'));
  const whole = /^[\w-]+:\/\//.test(address) ? address : `https://${address}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  const site = url && siteOfLink(url);
  const isShort = query.has('c') && (query.has('s') || query.has('h'));
  const page = url?.pathname.split('/').at(-1) ?? '';
  const ofPage =
    site === 'bcgame' && isShort && (BCGAME_PAGES.get(page) ?? { game: page.replace(/\.html$/, '') });
  const named = [...query, ...Object.entries(ofPage || {})].flatMap(([name, value]) => {
    const stakeGame = site === 'stake' && name === 'game' && STAKE_GAMES.get(plainName(value));
    return entryOf((isShort && SHORT_NAMES.get(name)) || name, stakeGame || value);
  });
  const inPath = link.split('?')[0]?.split(/[/.#]/).findLast(isGameName);
  const hasGame = named.some(({ label }) => label.name === 'game');
  return [
    ...(site ? [hintOf('site', site)] : []),
    ...(inPath && !hasGame ? [hintOf('game', inPath)] : []),
    ...named,
    // bustabit's page of a round is /game/NUMBER.
    ...entryOf('round', /\/game\/(\d+)$/.exec(url?.pathname ?? '')?.[1] ?? ''),
  ];
}

/** A query counts without its host too, as in `?serverSeed=a&clientSeed=b`. A bare host may be a client seed. */
function linkIn(word: string): string | undefined {
  const found = linkify
    .match(word)
    ?.find(({ raw }) => /[/?]/.test(raw))
    ?.raw.replace(/:$/, '');
  return found ?? (/seed\w*=/i.test(word) && /[?&]\w+=/.test(word) ? bareValue(word) : undefined);
}

/** The links in a text, without the punctuation around them, and the pieces of text between them. */
export function* linksAndText(text: string): Generator<{ link: string } | { text: string }> {
  let from = 0;
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    const link = linkIn(word);
    if (link === undefined) continue;
    yield { text: text.slice(from, index) };
    yield { link };
    from = index + word.length;
  }
  yield { text: text.slice(from) };
}
