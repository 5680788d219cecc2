/** Each name's index. Firefox looks one up here several times as fast as `indexOf` finds it. */
export const placesIn = <Name extends string>(names: readonly Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name, index) => [name, index])) as Record<Name, number>;
