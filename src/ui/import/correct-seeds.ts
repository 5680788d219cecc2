import type { StatedRound } from '../../core/check-round.ts';
import type { Batch, ObservationOf } from '../../core/observation.ts';
import { findingOf } from '../../core/verdict.ts';
import type { SeedField } from '../../formats/pair-seeds.ts';
import { stageRounds } from '../../formats/staging/stage-rounds.ts';
import { commitUpload } from '../../platform/commit.ts';
import { holdersAmong, readImports } from '../../store/imports.ts';
import { journalOf } from '../../store/journal.ts';
import { readSlice } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';
import { readAt } from '../../store/slices.ts';
import { Upload } from '../shared/upload.ts';
import { asPage } from './as-page.ts';

type Row = ObservationOf<'round'>;
export type Seeds = Partial<Record<SeedField, string>>;

const rowsIn = ({ items }: Batch): Row[] =>
  items.flatMap((item) => (item.kind === 'round' && item.source === 'imported' ? item : []));

/** The seeds that the player typed for a session, and that its rounds do not fit. */
export async function slippedSeeds(session: Session): Promise<Seeds> {
  const finding = findingOf(session.report?.findings ?? [], 'typed-seed');
  const [first] = await readAt(session, finding?.refs.slice(0, 1).map(({ position }) => position) ?? []);
  if (!finding || first?.kind !== 'round') return {};
  const { clientSeed = '', serverSeed = session.report?.serverSeed ?? '' } = first;
  const { typed } = finding.data;
  return { ...(typed !== 'clientSeed' && { serverSeed }), ...(typed !== 'serverSeed' && { clientSeed }) };
}

/**
 * Imports a session's rows again, from the log, with other seeds in place of the `slipped` ones. They stay in their
 * imports. Returns the keys of the sessions that they are then in.
 */
export async function correctSeeds(session: Session, slipped: Seeds, seeds: Seeds): Promise<string[]> {
  const { site, hash, key, report } = session;
  const hasSlip = (row: Row): boolean =>
    row.typed !== undefined && (!slipped.clientSeed || row.clientSeed === slipped.clientSeed);
  const restated = (row: Row): StatedRound => ({
    ...row,
    site,
    method: report?.method,
    // A stand-in id follows from the client seed.
    id: row.id.startsWith('~') ? undefined : row.id,
    serverSeedHash: row.hash,
    serverSeed: row.serverSeed ?? report?.serverSeed,
    ...(hasSlip(row) && seeds),
  });
  const findRecorded = async (rows: StatedRound[]) =>
    new Map(seeds.serverSeed ? [] : rows.map(({ id = '' }) => [id, { site, hash, key }] as const));

  const replaced = new Set<string>();
  for await (const batch of readSlice(session)) if (rowsIn(batch).some(hasSlip)) replaced.add(batch.recorder);
  const holdersOf = holdersAmong(await readImports());
  const importsOf = (recorder: string): string[] =>
    holdersOf(journalOf(session), recorder).map(({ id }) => id);
  const upload = new Upload();
  const staged = new Set<string>();
  for await (const batch of readSlice(session)) {
    if (!replaced.has(batch.recorder)) continue;
    const staging = { undated: report?.lastAt ?? 0, findRecorded, totals: { rounds: 0, skipped: 0 } };
    for await (const parts of stageRounds([rowsIn(batch).map(restated)], staging)) {
      for (const { recorder } of parts.flatMap(({ batches }) => batches)) staged.add(recorder);
      await upload.add(parts.map((part) => asPage({ ...part, imports: importsOf(batch.recorder) })));
    }
  }
  await upload.finish();
  const recorders = [...replaced].filter((recorder) => !staged.has(recorder));
  const replaces = [...new Set(recorders.flatMap(importsOf))].map((id) => ({ id, recorders }));
  return (await commitUpload({ upload: upload.id, replaces })).sessions;
}
