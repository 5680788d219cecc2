const UNCHECKED =
  /(^|[/_-])(crash|slide|slots?|live|lottery|sports?|sportsbook|trading|coinflip|flip|chicken|pump|diamonds|snakes|cases|darts|drill|bars|tarot|packs|moles|blitz)($|[/_-])/;

/**
 * Whether a path is a game that is not checked. `gamePages` captures a game's name where the site's game
 * pages are known, and then every game but the `checked` ones is unchecked.
 */
export function isUncheckedPath(path: string, gamePages?: RegExp, checked: readonly string[] = []): boolean {
  const game = gamePages?.exec(path)?.[1];
  return game === undefined ? UNCHECKED.test(path.toLowerCase()) : !checked.includes(game.toLowerCase());
}
