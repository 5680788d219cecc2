// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { readLabels } from '../../../../src/sites/toolkit/labels/read-labels.ts';
import { HASH, OTHER_HASH, OTHER_SEED } from '../visit.ts';

const input = (id: string, label: string, value = '') =>
  `<div><label for="${id}">${label}</label><input id="${id}" value="${value}"></div>`;

/** The labels and layout of each repository's fairness page. */
it.each([
  [
    'alexcambose/provably-fair-example',
    `<x-box><span>Roll</span><div>Hashed server seed is: <x-code>${HASH}</x-code></div>
     ${input('a', 'Client seed:', 'otter')}<button>Roll</button>
     <div><div>Server seed: <x-code>${OTHER_SEED}</x-code></div></div></x-box>
     <x-box><span>Verify</span><form>${input('b', 'Client seed', 'otter')}${input('c', 'Nonce')}
     ${input('d', 'Server seed')}<button>Verify roll</button></form></x-box>`,
    { hash: HASH, clientSeed: 'otter' },
  ],
  [
    'mivor7/otherworld-projex',
    `<div><h3>Your current commitment</h3><div>
     <div><span>Active seed hash: </span><code>${HASH}</code></div>
     <div><span>Next nonce: </span><span>4</span></div></div><button>Rotate seed</button>
     <div><h4>Revealed seeds</h4><div><div><span>seed:</span> <code>${OTHER_SEED}</code></div>
     <div><span>hash:</span> <code>${OTHER_HASH}</code></div><div>rounds played: 9</div></div></div></div>
     <div><h3>Independent verifier</h3><input placeholder="Revealed server seed (hex)">
     <input placeholder="Client seed"><input type="number" placeholder="Nonce" value="0"></div>`,
    { hash: HASH },
  ],
  [
    'sedovolosiy/dice_game',
    `<p><strong>Current Server Seed Hash:</strong> ${HASH}</p>
     <form>${input('a', 'Client Seed (optional):', 'otter')}<input type="submit" value="Play"></form>`,
    { hash: HASH, clientSeed: 'otter' },
  ],
  [
    'nekzabirov/Provably-Fair-Casino-Games, which shortens its hash',
    `<section><div>This round</div><dl>
     <div><dt>Server seed (hash)</dt><dd>${HASH.slice(0, 10)}…${HASH.slice(-8)}</dd></div>
     <div><dt>Client seed</dt><dd>otter</dd></div><div><dt>Nonce (round)</dt><dd>4</dd></div></dl></section>`,
    {},
  ],
])('reads a page in the manner of %s', (_, html, expected) => {
  document.body.innerHTML = html;
  const { pair, reveals } = readLabels(document.body);
  const read = Object.entries(pair).flatMap(([name, field]) => (field ? [[name, field.value]] : []));
  expect(Object.fromEntries(read)).toEqual(expected);
  expect(reveals.filter(({ hash }) => hash.value === HASH)).toEqual([]);
});
