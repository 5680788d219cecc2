import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

export const SETTINGS = { chromium: 'CHROMIUM_PATH', firefox: 'FIREFOX_PATH' };

/** Where a browser fetched from its maker is kept, with a note of its program's path. */
export const DOWNLOADS = join(homedir(), '.cache', 'fair-witness');
export const noteOf = (name) => join(DOWNLOADS, `${name}.path`);

const COMMANDS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};
const USUAL_PLACES = {
  chromium: [
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ],
  firefox: [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
};

function canRun(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The browser's program: from its setting, PATH, the usual places or an earlier download. */
export function findBrowser(name) {
  const chosen = process.env[SETTINGS[name]];
  if (chosen) return canRun(chosen) ? chosen : undefined;
  const directories = (process.env.PATH ?? '').split(delimiter);
  return [
    ...COMMANDS[name].flatMap((command) => directories.map((directory) => join(directory, command))),
    ...USUAL_PLACES[name],
    ...(existsSync(noteOf(name)) ? [readFileSync(noteOf(name), 'utf8')] : []),
  ].find(canRun);
}
