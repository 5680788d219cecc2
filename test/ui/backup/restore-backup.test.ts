import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { restoreChoices } from '../../../src/platform/choices.ts';
import { restoreBackup } from '../../../src/ui/backup/restore-backup.ts';
import { ACCOUNT, resealed } from '../../formats/sample-session.ts';

const browser = vi.hoisted(() => {
  const state = { stored: {}, sent: [], failing: undefined, choices: undefined };
  const sendMessage = async ({ type, body }) => {
    state.sent.push(type);
    state.choices = body.choices;
    return type === state.failing ? { ok: false, error: 'The disk is full.' } : { ok: true, value: {} };
  };
  const local = { get: async () => state.stored, set: async (more) => Object.assign(state.stored, more) };
  return { state, runtime: { sendMessage }, storage: { local } };
});
vi.mock('webextension-polyfill', () => ({ default: browser }));

const { state } = browser;
const fixture = (name) => readFileSync(new URL(`../../formats/fixtures/${name}`, import.meta.url), 'utf8');
const backup = fixture('backup-v1.json');
const restore = (text) => restoreBackup(new Blob([text]));

beforeEach(() => {
  Object.assign(state, { stored: {}, sent: [], failing: undefined });
});

test('a restore stages, commits, and merges the settings under those made here', async () => {
  state.stored.settings = { pausedSites: ['stake'], accountNames: { [ACCOUNT]: 'Here' } };
  await restore(backup);
  expect(state.sent).toEqual(['stage', 'commit-staged']);
  await restoreChoices(state.choices);
  expect(state.stored).toMatchObject({
    settings: { pausedSites: ['stake', 'duel'], accountNames: { [ACCOUNT]: 'Here' } },
    'site:https://mirror.test': { kind: 'mirror', site: 'stake' },
    'site:https://unlisted.test': { kind: 'setup', confirmed: true },
  });
});

test.each([
  ['damaged', backup.replace('0.00123456', '0.00123457'), /checksum/],
  ['cut', backup.slice(0, -80), /cut short/],
  ['foreign', '{"hello":1}', /not a backup/],
  ['an evidence file', fixture('evidence-v1.json'), /an evidence file, not a backup/],
  ['newer', backup.replace('"version":1', '"version":2'), /newer/],
  ['invalid in its sites', resealed(backup.replace('https://mirror.test', 'https://*')), /added sites/],
])('a backup that is %s is refused before anything is written', async (_, text, message) => {
  await expect(restore(text)).rejects.toThrow(message);
  expect([state.sent, state.stored]).toEqual([[], {}]);
});

test('a restore that fails on the way is dropped, not committed', async () => {
  state.failing = 'stage';
  await expect(restore(backup)).rejects.toThrow('The disk is full.');
  expect([state.sent, state.stored]).toEqual([['stage', 'drop-staged'], {}]);
});
