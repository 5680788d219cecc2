import { createHash } from 'node:crypto';
import { five, House, jsonSite } from './house.ts';

const INPUTS = {
  txtLastServerSeed256: ['Last server seed SHA256:', 'PreviousServerSeedSHA256'],
  txtLastServerSeed: ['Last server seed:', 'PreviousServerSeed'],
  txtLastClientSeed: ['Last client seed:', 'PreviousClientSeed'],
  txtNextServerSeed256: ['Next server seed SHA256:', 'NextServerSeedSHA256'],
};

const PAGE = `<div id="provable_fair">${Object.entries(INPUTS)
  .map(
    ([id, [label]]) =>
      `<div><span class="input-group-addon">${label}</span><input id="${id}" readonly></div>`,
  )
  .join('')}</div>
<script>
  function fill(fields) {
    for (const [id, [, field]] of Object.entries(${JSON.stringify(INPUTS)})) document.getElementById(id).value = fields[field] ?? '';
  }
  const post = (path, body) => new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    xhr.onload = () => resolve(fill(JSON.parse(JSON.parse(xhr.responseText).d)));
    xhr.open('POST', path);
    xhr.send(body);
  });
</script>`;

/** Every bet has its own seed, so the house rotates after each. */
export function cryptogames(cheat) {
  const house = new House(cheat, { size: 20 });
  const fields = () => ({
    PreviousServerSeedSHA256: house.retired?.hash,
    PreviousServerSeed: house.retired?.seed,
    PreviousClientSeed: house.retired?.clientSeed,
    NextServerSeedSHA256: house.active.hash,
  });
  function play(clientSeed) {
    const { altered } = house.take();
    const roll =
      (five(
        createHash('sha512')
          .update(house.active.seed + clientSeed)
          .digest(),
      ) +
        Number(altered)) %
      100_000;
    house.clientSeed = clientSeed;
    house.rotate('', cheat === 'swapped seed' && house.played === 5);
    return {
      ...fields(),
      id: Number.parseInt(house.retired.hash.slice(0, 8), 16),
      roll: roll / 1000,
      result: true,
    };
  }
  const wrapped = (value) => ({ d: JSON.stringify(value) });
  const fill = (page, values) => page.evaluate((one) => fill(one), values);
  return {
    house,
    path: '/dice/playmoney',
    site: jsonSite(
      {
        '/GetFairDice': () => wrapped(fields()),
        '/roll': (body) => wrapped(play(/clientseed:"(\w+)"/.exec(body)[1])),
      },
      PAGE,
    ),
    showPair: (page) => page.evaluate(() => post('/stats.asmx/GetFairDice', '{idc:"PlayMoney"}')),
    showOnScreen: (page) => fill(page, fields()),
    bet: (page) => page.evaluate((seed) => post('/roll', `{clientseed:"${seed}"}`), `client${house.played}`),
    /** A round of which only the panel tells. */
    betUnseen: (page) => fill(page, play(`client${house.played}`)),
    reveal() {},
  };
}
