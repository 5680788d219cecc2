import background from '../locales/en/background.json';
import backup from '../locales/en/backup.json';
import common from '../locales/en/common.json';
import findings from '../locales/en/findings.json';
import importing from '../locales/en/import.json';
import log from '../locales/en/log.json';
import popup from '../locales/en/popup.json';
import record from '../locales/en/record.json';
import report from '../locales/en/report.json';
import settings from '../locales/en/settings.json';
import setup from '../locales/en/setup.json';
import verifier from '../locales/en/verifier.json';
import welcome from '../locales/en/welcome.json';

/** The English messages. They type the keys, and serve the pages that run outside an extension. */
export const ENGLISH = {
  ...background,
  ...backup,
  ...common,
  ...findings,
  ...importing,
  ...log,
  ...popup,
  ...record,
  ...report,
  ...settings,
  ...setup,
  ...verifier,
  ...welcome,
};
