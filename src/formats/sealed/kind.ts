export type SealedKind = 'evidence' | 'backup';

/** The newest version of each format that this release writes and reads. */
export const FORMAT_VERSIONS = { evidence: 1, backup: 1 } as const satisfies Record<SealedKind, number>;

export const formatName = <K extends SealedKind>(kind: K) => `fair-witness-${kind}` as const;

/** Loose on purpose: a reformatted copy must be recognised, so that it can be refused as altered. */
export function sealedKind(start: string): SealedKind | undefined {
  const name = /^\s*\{\s*"format"\s*:\s*"fair-witness-(evidence|backup)"/.exec(start)?.[1];
  return name === 'evidence' || name === 'backup' ? name : undefined;
}

export function statedVersion(start: string): number | undefined {
  const digits = /"version"\s*:\s*(\d+)/.exec(start)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
