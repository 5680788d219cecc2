import background from '../locales/en/background.json';
import backup from '../locales/en/backup.json';
import calculator from '../locales/en/calculator.json';
import common from '../locales/en/common.json';
import cost from '../locales/en/cost.json';
import crash from '../locales/en/crash.json';
import findings from '../locales/en/findings.json';
import games from '../locales/en/games.json';
import har from '../locales/en/har.json';
import importing from '../locales/en/import.json';
import letter from '../locales/en/letter.json';
import log from '../locales/en/log.json';
import luck from '../locales/en/luck.json';
import odds from '../locales/en/odds.json';
import overview from '../locales/en/overview.json';
import popup from '../locales/en/popup.json';
import record from '../locales/en/record.json';
import report from '../locales/en/report.json';
import rounds from '../locales/en/rounds.json';
import settings from '../locales/en/settings.json';
import setup from '../locales/en/setup.json';
import verifier from '../locales/en/verifier.json';
import welcome from '../locales/en/welcome.json';

/** The English messages. They type the keys, and serve the pages that run outside an extension. */
export const ENGLISH = {
  ...background,
  ...backup,
  ...calculator,
  ...common,
  ...cost,
  ...crash,
  ...findings,
  ...games,
  ...har,
  ...importing,
  ...letter,
  ...log,
  ...luck,
  ...odds,
  ...overview,
  ...popup,
  ...record,
  ...report,
  ...rounds,
  ...settings,
  ...setup,
  ...verifier,
  ...welcome,
};
