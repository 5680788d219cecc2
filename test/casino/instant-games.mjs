// Games that end with their bet. Each takes the bet's floats and request, and gives its state and multiplier.
import { draw } from './deal.mjs';
import { payTable } from './pay-tables.mjs';
import { demand } from './refusal.mjs';
import { baccarat, roulette } from './table-games.mjs';

function dice(float, { target, condition }) {
  demand(target >= 2 && target <= 98, 'The target must be from 2 to 98.');
  const result = Math.floor(float() * 10001) / 100;
  const [won, chance] = condition === 'above' ? [result > target, 100 - target] : [result < target, target];
  return { state: { result, target, condition }, multiplier: won ? 99 / chance : 0 };
}

function limbo(float, { multiplierTarget }, switches) {
  const raw = switches.has('documented-limbo')
    ? 0.99 / float()
    : (2 ** 24 / (Math.floor(float() * 2 ** 24) + 1)) * 0.99;
  const result = Math.max(1, Math.floor(raw * 100) / 100);
  return {
    state: { result, multiplierTarget },
    multiplier: result >= multiplierTarget ? multiplierTarget : 0,
  };
}

function keno(float, { numbers, risk }, switches) {
  demand(risk === 'classic' && numbers.length === 5, 'Keno is classic with five numbers here.');
  const drawnNumbers = draw(float, 10, 40);
  const hits = numbers.filter((number) => drawnNumbers.includes(number)).length;
  return {
    state: { drawnNumbers, selectedNumbers: numbers, risk },
    multiplier: payTable('keno', switches)[hits],
  };
}

function plinko(float, { rows, risk }, switches) {
  demand(risk === 'low' && rows === 16, 'Plinko is low risk with 16 rows here.');
  const path = Array.from({ length: rows }, () => (float() < 0.5 ? 'L' : 'R'));
  const slot = path.filter((turn) => turn === 'R').length;
  return { state: { path, rows, risk, point: 395.87 }, multiplier: payTable('plinko', switches)[slot] };
}

function wheel(float, { segments, risk }, switches) {
  demand(risk === 'low', 'The wheel is low risk here.');
  const result = Math.floor(float() * segments);
  return { state: { result, segments, risk }, multiplier: payTable('wheel', switches)[result % 10] };
}

/** Stands for the games whose method is not known. It takes a nonce like any other. */
function pinball(float) {
  const depth = Math.floor(float() * 100);
  return { state: { depth }, multiplier: depth < 49 ? 2 : 0 };
}

export const INSTANT_GAMES = { dice, limbo, keno, plinko, wheel, roulette, baccarat, pinball };
