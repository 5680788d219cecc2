import { House, page, serve, sha256 } from './house.ts';

const markup = (house: House) => `
<p><button id="bet">振る</button></p>
<table><tr><th>サーバーシード（ハッシュ）</th><td id="h">${house.hash}</td></tr>
<tr><th>クライアントシード</th><td><input id="c" value="${house.clientSeed}"></td></tr></table>`;

const SCRIPT = `
done();
$('bet').onclick = async () => {
  $('h').textContent = (await post('/roll-dice', { clientSeed: $('c').value, bet: 5 })).nextServerSeedHash;
  done();
};`;

/** A six-sided die, in Japanese, with a new seed for every bet, a plain hash and no nonce. */
export function startOneShotDice() {
  const house = new House();
  return serve(house, {
    '/': () => page('ja', 'サイコロ', markup(house), SCRIPT),
    '/roll-dice': ({ clientSeed }) => {
      const drawn = Number.parseInt(sha256(house.serverSeed + clientSeed).slice(0, 8), 16);
      const result = ((drawn + (house.cheats('alter-result') ? 1 : 0)) % 6) + 1;
      return { result, serverSeed: house.rotate().serverSeed, nextServerSeedHash: house.hash };
    },
  });
}
