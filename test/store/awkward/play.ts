// The play that left the databases in `fixtures`. test/e2e/first-release.test.ts performs it on each release.
// The houses deal the same every time, so a story can be taken up where it ended. Changing one needs new fixtures.
import { isSeedKnown, recordedBets } from '../../houses/books.ts';
import { sha256 } from '../../houses/deal.ts';
import { dueTo, roll, rotateElsewhere } from '../../houses/moves.ts';
import { Player } from '../../houses/player.ts';
import { SITES } from '../../houses/sites.ts';
import { UNLISTED } from '../../houses/unlisted.ts';

const HOUR = 3_600_000;
const { stake, primedice, duel, cryptogames } = SITES;
export const [unlisted] = Object.values(UNLISTED);

function cheated(player): void {
  player.sitDown();
  roll(player, 4, [1]);
  player.reveal();
}

function playAcrossRotation(player, betsBefore: number): void {
  const [old] = roll(player, betsBefore);
  rotateElsewhere(player);
  roll(player, 5);
  player.read();
  const [last] = roll(player, 1);
  player.sitDown();
  for (const bet of [old, last]) player.lookUp(bet);
}

/** `isBetweenPairs`: version 1 could not place these bets, so a later verdict need not be the same. */
const STORIES = {
  'a week old': {
    site: stake,
    play(player) {
      player.note({ event: 'clock', ahead: -8 * 24 * HOUR });
      player.sitDown();
      roll(player, 3);
      player.note({ event: 'remind', hash: player.house.pair().hash });
    },
  },
  'handed over': {
    site: stake,
    isBetweenPairs: true,
    play(player) {
      player.sitDown();
      playAcrossRotation(player, 4);
    },
  },
  doubled: {
    site: stake,
    isBetweenPairs: true,
    play: (player) => playAcrossRotation(player, 5),
  },
  vanished: {
    site: stake,
    isBetweenPairs: true,
    play(player) {
      player.sitDown();
      const [old] = roll(player, 4);
      const unchecked = player.playUnchecked();
      rotateElsewhere(player, 1);
      const last = roll(player, 6).at(-1);
      player.sitDown();
      for (const bet of [old, unchecked, last]) player.lookUp(bet);
    },
  },
  'looked up under the pair before': {
    site: stake,
    isBetweenPairs: true,
    play(player) {
      player.sitDown();
      const [old] = roll(player, 4);
      rotateElsewhere(player);
      const [first] = roll(player, 5);
      player.sitDown();
      for (const bet of [first, old]) player.lookUp(bet);
    },
  },
  'marked as seen': {
    site: stake,
    play(player) {
      cheated(player);
      player.note({ event: 'markSeen', hash: player.house.bets[0].pair.hash });
    },
  },
  notified: { site: stake, play: cheated },
  'deleted in mid-play': {
    site: stake,
    play(player) {
      const hash = player.sitDown();
      for (const bet of roll(player, 2)) bet.isDeleted = true;
      player.note({ event: 'delete', hash });
      roll(player, 4);
      player.reveal();
    },
  },
  'filled in by an archive': {
    site: stake,
    play(player) {
      player.sitDown();
      roll(player, 4);
      player.from('phone', () => roll(player, 1));
      roll(player, 4);
      player.reveal();
      player.note({ event: 'importArchive', bets: player.house.bets.slice(3, 6) });
    },
  },
  'without a hash': { site: primedice, hasNoHash: true, play: (player) => roll(player, 2) },
  'a tab that was left behind': {
    site: { ...unlisted, id: 'tabs.test', host: 'tabs.test' },
    isBetweenPairs: true,
    play(player) {
      player.sitDown();
      const [old] = roll(player, 4);
      rotateElsewhere(player);
      player.from('second', () => player.read());
      const [first] = roll(player, 5);
      player.from('second', () => player.rotate());
      for (const { pair } of [old, first]) player.paste(pair);
    },
  },
  'a seed for each bet': {
    site: cryptogames,
    play(player) {
      player.read();
      roll(player, 4);
    },
  },
  unlisted: {
    site: unlisted,
    play(player) {
      player.read();
      roll(player, 4);
      player.rotate();
      roll(player, 2);
    },
  },
  'a clock that is set back': {
    site: duel,
    play(player) {
      player.note({ event: 'clock', ahead: HOUR / 2 });
      player.sitDown();
      roll(player, 2);
      player.note({ event: 'clock', ahead: 0 });
      roll(player, 2);
      player.reveal();
    },
  },
};

/** Each story by its name, with the `player` who has played it. */
export function playStories() {
  return Object.fromEntries(
    Object.entries(STORIES).map(([name, story]) => {
      const player = new Player(story.site, name);
      story.play(player);
      return [name, { ...story, player }];
    }),
  );
}

/** A roll with its seed and no hash. */
export const HASHLESS_CSV = `Site,Game,Server Seed,Client Seed,Nonce,Result
stake,dice,server seed,client seed,1,74.67
`;
export const HASHLESS_NAME = sha256('server seed');

/** Bets that are on their way in. Version 1 writes 20 parts at a time, so a commit can stop among them. */
export const uploads = () => ({
  begun: roll(new Player(stake, 'begun'), 21),
  abandoned: roll(new Player(stake, 'abandoned'), 1),
});

/** What a log must show of a story: `{ id, hash, verdict }` for each bet. */
export function roundsDue({ player: { script, site, house }, hasNoHash }) {
  const imported = script.flatMap(({ bets }) => bets ?? []);
  const bets = [...new Set([...recordedBets(script), ...imported])].filter(({ isDeleted }) => !isDeleted);
  return bets.map((bet) => ({
    id: String(bet.id),
    // A run of seeds is named by its first.
    hash: hasNoHash ? undefined : (site.seedPerBet ? house.bets[0] : bet).pair.hash,
    verdict: isSeedKnown(script, bet.pair) ? dueTo(bet) : 'waiting',
  }));
}
