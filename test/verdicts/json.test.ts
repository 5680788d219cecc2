import { describe, expect, test } from 'vitest';
import { sha256 } from '../houses/deal.ts';
import { responseOf } from '../rig/page.ts';
import { Rig } from '../rig/rig.ts';

const HASH = sha256('seed');
const DIALOG = `<div role="dialog"><label>Server seed hash <input readonly value="${HASH}"></label>
  <label>Client seed <input readonly value="mine"></label></div>`;
/** A double makes one number of each two. */
const IDS = ['9007199254740992', '9007199254740993', '-9007199254740992', '-9007199254740993'];

describe.each([
  ['https://duel.com', '/api/v2/dice/bet', (fields) => `{"data":{${fields},"result":4234,"amount_won":"0"}}`],
  ['https://dice.test', '/api/dice/bet', (fields) => `{"bet":{${fields},"roll":42.34,"payout":0}}`],
])('at %s', (origin, path, replyWith) => {
  async function idsAfter(play) {
    const rig = await Rig.start();
    if (origin.endsWith('.test')) await rig.setUp(origin);
    const tab = await rig.open(origin);
    await tab.show(DIALOG);
    await play(tab, rig);
    return (await rig.observations(HASH)).flatMap((item) => (item.kind === 'round' ? item.id : []));
  }

  test('a repeated key means what it does to the page', async () => {
    const ids = await idsAfter((tab) =>
      tab.call(`POST ${path}`, '{"amount":2,"amount":1}', replyWith('"id":1,"note":"a","note":"b","id":2')),
    );
    expect(ids).toEqual(['2']);
  });

  test('long ids stay apart in an XHR that asks for JSON', async () => {
    const ids = await idsAfter(async (tab, rig) => {
      for (const id of IDS) {
        tab.server = async () => responseOf(200, replyWith(`"id":${id}`));
        const xhr = Object.assign(new tab.window.XMLHttpRequest(), { responseType: 'json' });
        xhr.open('POST', path);
        await xhr.send('{"amount":1}');
        expect(xhr.response).toEqual(JSON.parse(replyWith(`"id":${id}`)));
        await rig.advance(100);
      }
    });
    expect(ids).toEqual(IDS);
  });
});
