type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** `seed-mismatch` is `SeedMismatch`, as it stands in a message's key. The compiler then finds a missing message. */
export const pascalCase = <Name extends string>(name: Name): PascalCase<Name> =>
  name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase()) as PascalCase<Name>;
