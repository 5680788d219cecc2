import { expect, onTestFinished, test } from 'vitest';
import { HASH, NEXT_HASH, OTHER_HASH } from '../sites/generic/visit.ts';
import { axeViolations } from './harness/axe.mjs';
import { BROWSERS, launch } from './harness/index.mjs';
import { confirm, press, proposed, turnOn, waitFor } from './harness/setup.mjs';
import { storedText } from './harness/stored.mjs';

const short = (hash: string) => `${hash.slice(0, 12)}…`;
const PAGE = `<body><div><p><b>Server seed hash</b> <code id="hash">${short(HASH)}</code></p>
  <p><b>Client seed</b> <code>otter</code></p></div>
  <form><label>Hashed server seed <input id="asked"></label></form></body>`;

test.each(BROWSERS)(
  'a shortened hash is pasted, in the set-up and in play, in %s',
  async (browser) => {
    const witness = await launch(browser, { sites: { 'short.test': PAGE } });
    onTestFinished(() => witness.close());
    const tab = await witness.open('https://short.test/');
    const paste = async (popup, hash: string) => {
      await waitFor(popup, '[data-action="paste-hash"]');
      await popup.$eval('[name="hash"]', (input, value) => Object.assign(input, { value }), hash);
      await press(popup, 'paste-hash');
    };

    const popup = await turnOn(witness, tab);
    await expect.poll(() => proposed(popup)).toEqual({ hash: short(HASH), clientSeed: 'otter' });
    await paste(popup, OTHER_HASH);
    expect(await waitFor(popup, 'form [role="alert"]')).toContain("isn't the whole");
    expect(await axeViolations(popup)).toEqual([]);
    // The check brought the popup to the front, and it follows the active tab.
    await tab.bringToFront();
    await expect.poll(() => proposed(popup)).toMatchObject({ hash: short(HASH) });
    await paste(popup, HASH);
    await expect.poll(() => proposed(popup)).toMatchObject({ hash: HASH });
    await confirm(popup);

    await tab.type('#asked', OTHER_HASH);
    await tab.$eval('#hash', (code, textContent) => Object.assign(code, { textContent }), short(NEXT_HASH));
    const again = await witness.openPopup(tab);
    await waitFor(again, '.notice [data-action="paste-hash"]');
    await paste(again, NEXT_HASH);
    await expect.poll(() => storedText(witness)).toContain(NEXT_HASH);
    expect(await storedText(witness)).not.toContain(OTHER_HASH);
  },
  120_000,
);
