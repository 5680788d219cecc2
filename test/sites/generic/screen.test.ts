// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { GenericAdapter } from '../../../src/sites/generic/adapter.ts';
import { seedLikeStrings } from '../../../src/sites/generic/page-strings.ts';
import { type Selectors, selectorOf } from '../../../src/sites/generic/pointed.ts';
import { typedInto } from '../../../src/sites/toolkit/labels/fields.ts';
import { readLabels } from '../../../src/sites/toolkit/labels/read-labels.ts';
import { formDiceMarkup, LABELS } from '../../casino/unlisted/form-dice.ts';
import { HASH, OTHER_HASH, OTHER_SEED, SEED } from './visit.ts';

function propose(pointed: Selectors = {}) {
  const adapter = new GenericAdapter();
  adapter.setup = { confirmed: false, pointed };
  const panel = adapter.amendPanel(readLabels(document.body), document);
  adapter.markup({ document, url: new URL('https://casino.test'), panel, labelled: {} });
  return adapter.proposal();
}

describe('the proposal', () => {
  it.each(Object.keys(LABELS))(
    'is the pair in use, not the previous one or the calculator: %s',
    (language) => {
      document.body.innerHTML = formDiceMarkup(language as keyof typeof LABELS);
      const values = {
        a1: HASH,
        a2: 'otter',
        a3: '7',
        b0: OTHER_SEED,
        b1: OTHER_HASH,
        b2: 'old',
        b3: '99',
        c1: SEED,
        c2: 'typed',
        c3: '1',
      };
      for (const [id, value] of Object.entries(values))
        (document.getElementById(id) as HTMLInputElement).value = value;
      expect(propose()).toEqual({ hash: HASH, clientSeed: 'otter', nonce: '7' });
    },
  );

  it('follows what was pointed at, also after the page is drawn again', () => {
    const draw = (hash: string) => {
      document.body.innerHTML = `<main><p>Old: ${OTHER_HASH}</p><p id=":r1:">Now: ${hash}</p><div><b>x</b><b>otter</b></div></main>`;
    };
    draw(SEED);
    const [hash, clientSeed] = ['p + p', 'b + b'].map((at) =>
      selectorOf(document.querySelector(at) as Element),
    );
    draw(HASH);
    expect(propose({ hash, clientSeed })).toEqual({ hash: HASH, clientSeed: 'otter' });
  });

  it.each([{}, { hash: 'input' }])('has no hash that the player typed: %j', (pointed) => {
    document.body.innerHTML = `<div><label>Server seed hash <input value="${HASH}"></label><label>Client seed <input value="otter"></label></div>`;
    expect(propose(pointed).hash).toBe(HASH);
    typedInto.add(document.querySelector('input') as Element);
    expect(propose(pointed).hash).toBeUndefined();
  });

  it.each(['#secret', ')(', 'javascript:alert(1)'])('reads nothing from the selector %s', (clientSeed) => {
    document.body.innerHTML = `<code>${HASH}</code><input id="secret" type="password" value="hunter2">`;
    expect(propose({ hash: 'code', clientSeed })).toEqual({ hash: HASH });
  });
});

it('looks for seeds in all the text of a page, but not in what the player types', () => {
  document.body.innerHTML = `<table><tr><td>1</td><td>${SEED}</td></tr></table><input value="${OTHER_SEED}"><input type="password" readonly value="${HASH}">`;
  expect(seedLikeStrings(document)).toEqual([SEED]);
});
