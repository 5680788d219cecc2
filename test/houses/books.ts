// What a log must hold by the houses' own books, and logs in a form that can be compared.

/** BC.Game and Housebets pad the books' number to an id of their own form. */
const inTheBooks = (id: string): string => id.replace(/^(1[89]0{10}|0{8}-0000-4000-a000-0{8})/, '');

/** The exchanges whose answer reached a tab while recording was on. */
function seenSteps(script) {
  let isPaused = false;
  return script.filter((step) => {
    if (step.event === 'pause') isPaused = step.isPaused;
    return step.fate === 'answered' && !isPaused;
  });
}

/** The bets that the browser saw being placed. */
export const recordedBets = (script) =>
  seenSteps(script).flatMap(({ move, bet }) => (move.do === 'bet' && bet ? bet : []));

/** Whether a reading showed the browser this pair as the one in use. */
export const isHashRead = (script, pair): boolean =>
  seenSteps(script).some(
    (step) => step.move.do === 'read' && step.pair === pair && JSON.stringify(step.reply).includes(pair.hash),
  );

/** Whether the browser was shown this pair's seed, or had it pasted. */
export function isSeedKnown(script, { serverSeed }): boolean {
  const pasted = script.filter(({ event }) => event === 'paste');
  return [...seenSteps(script), ...pasted].some(({ reply, seeds }) =>
    JSON.stringify(reply ?? seeds ?? '').includes(serverSeed),
  );
}

/** Each round of a log, as `{ id, hash, verdict }` with the hash of the session that shows it. */
export const roundsIn = (log) =>
  log.flatMap(({ hash, rounds }) =>
    rounds.map(({ round, verdict }) => ({ id: inTheBooks(round.id), hash, verdict })),
  );

const byText = (a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);

/** What `roundsIn` must give for these bets: each under the pair that dealt it, with `verdictOf(bet)`. */
export const byTheBooks = (bets, verdictOf = (_bet) => 'match') =>
  bets.map((bet) => ({ id: String(bet.id), hash: bet.pair.hash, verdict: verdictOf(bet) })).sort(byText);

export const sortedRounds = (log) => roundsIn(log).sort(byText);

export const verdictOf = ({ verdict, counts, findings }) => ({
  verdict,
  counts,
  findings: findings.map(({ code }) => code).sort(),
});

/** All that a log says, without the keys and times that may differ between two profiles. */
export const outlineOf = (log) =>
  log
    .map((session) => ({
      hash: session.hash,
      rounds: sortedRounds([session]).map(({ id, verdict }) => `${id} ${verdict}`),
      ...verdictOf(session.report),
    }))
    .sort(byText);

/** A script in a line for each step, for the message of a test that fails. */
export const storyOf = (script): string =>
  script
    .map(({ tab, event, move, bet, fate, pair, isPaused, ms }) => {
      const dealt = bet && `${bet.game} ${bet.id}, nonce ${bet.nonce ?? bet.own.nonce} of`;
      const hash = (bet?.pair ?? pair)?.hash.slice(0, 6);
      const words = [move?.do ?? event, dealt, hash, fate === 'answered' ? undefined : fate, isPaused, ms];
      return `${tab ?? 'log'}: ${words.filter((word) => word !== undefined).join(' ')}`;
    })
    .join('\n');
