// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { claimOfLabel, findClaimLabels } from '../../src/sites/toolkit/labels/claim-labels.ts';

function read(html: string, game = 'plinko') {
  document.body.innerHTML = html;
  return findClaimLabels(document.body).flatMap((label) => claimOfLabel(label, game)?.claim.percent ?? []);
}

test.each([
  ['<p>House edge 1%</p>', '99'],
  ['<p>House edge: 1%.</p>', '99'],
  ['<p>1.00% House Edge</p>', '99.00'],
  ['<p>Edge: 0,5 %</p>', '99.5'],
  ['<p>RTP 99%</p>', '99'],
  ['<p>Return to Player (RTP): 98.50%</p>', '98.50'],
  ['<div><span>RTP</span><div><b>99.00</b>%</div></div>', '99.00'],
  ['<dl><dt>Max win</dt><dd>1000x</dd><dt>House edge</dt><dd>2%</dd><dt>Chance</dt><dd>49%</dd></dl>', '98'],
  ['<table><tr><th>RTP</th><td>97%</td></tr><tr><th>Volatility</th><td>High</td></tr></table>', '97'],
  ['<p>Drop the ball. Plinko has a house edge of only 1%. Good luck!</p>', '99'],
  ['<p>RTP 99% | House edge 1%</p>', '99'],
  ['<p>Plinko · RTP 99% · Max win 1000x</p>', '99'],
  ['<p>House edge 1% Max payout $10,000</p>', '99'],
  ['<dialog open><h2>Game Rules</h2><ul><li>Pick a risk.</li><li>House edge: 1%.</li></ul></dialog>', '99'],
  ['<div class="layout chat-open"><p>RTP 99%</p></div>', '99'],
  ['<p>Hausvorteil: 1,5 %</p>', '98.5'],
  ['<p>Преимущество казино 1%</p>', '99'],
  ['<p>庄家优势：1%</p>', '99'],
])('%s claims %s', (html, percent) => {
  expect(read(html)).toEqual([percent]);
});

test.each([
  '<p>RTP up to 99%</p>',
  '<p><span>Up to</span> <b>99% RTP</b></p>',
  '<p>0% edge on the first $5,000</p>',
  '<p>House edge 0%</p>',
  '<p>RTP 96-99%</p>',
  '<p>RTP 96% - 99%</p>',
  '<p>Live RTP 98%</p>',
  '<p>Your RTP: 91.2%</p>',
  '<p>Get 10% of the house edge back</p>',
  '<p>RTP 1%</p>',
  '<p>RTP 120%</p>',
  '<p>RTP 99%, house edge 3%</p>',
  '<div><span>House edge</span><span>Win chance</span><span>9.5%</span></div>',
  '<p hidden>RTP 99%</p>',
  '<p><s>RTP 97%</s></p>',
  '<a href="/slots/olympus"><span>RTP 96.5%</span></a>',
  '<div><h3>Mines</h3><span>RTP 99%</span></div>',
  '<div><img alt="Dice"><span>RTP 99%</span></div>',
  '<div><img alt="Sweet Bonanza"><span>RTP 99.5%</span></div>',
  '<div class="GameCard_root"><span>RTP 99.5%</span></div>',
  '<p>Dice has a house edge of 1%</p>',
  '<ul id="chat"><li><b>bob</b><span>house edge 0.5%</span></li></ul>',
  '<p><b>bob</b>: house edge 0.5%</p>',
  '<div class="promo-strip"><b>RTP 99.9%</b></div>',
  '<footer>RTP 99%</footer>',
  `<dialog open><h2>Blackjack</h2><p>${'A bet of another player. '.repeat(12)}</p><p>RTP 99.4%</p></dialog>`,
])('%s claims nothing for plinko', (html) => {
  expect(read(html)).toEqual([]);
});

test('each game of one page has its own label, however its name is spelled', () => {
  const page = `<section><h2>Dragon Tower</h2><p>House edge 2%</p></section>
    <section><h2>Hi-Lo</h2><p>House edge 1%</p></section>`;
  expect([read(page, 'tower'), read(page, 'hilo'), read(page, 'dice')]).toEqual([['98'], ['99'], []]);
});
