// Simplifies GPS tracks and sums them up: array and object patterns, defaults, rest and swaps.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const subtract = ([ax, ay], [bx, by]) => [ax - bx, ay - by];
const cross = ([ax, ay], [bx, by]) => ax * by - ay * bx;
const length = ([x, y]) => Math.sqrt(x * x + y * y);

function record(id) {
  const fixes = [];
  let [x, y, dx, dy] = [random(1000), random(1000), 3, 1];
  for (let time = 0; time < 200; time++) {
    if (random(12) === 0) [dx, dy] = [-dy, dx];
    [x, y] = [x + dx + random(3), y + dy + random(3)];
    const position = { x, y };
    fixes.push(random(5) === 0 ? { time, position, error: random(20) } : { time, position });
  }
  return { id, owner: { name: `rider ${id % 7}`, team: id % 3 }, fixes, bike: id % 5 };
}

function farthest(points, [first, last]) {
  const line = subtract(points[last], points[first]);
  const scale = length(line) || 1;
  let [index, distance] = [first, 0];
  for (let i = first + 1; i < last; i++) {
    const offset = Math.abs(cross(line, subtract(points[i], points[first]))) / scale;
    if (offset > distance) [index, distance] = [i, offset];
  }
  return { index, distance };
}

function simplify(points, { tolerance = 4, closed = false } = {}) {
  const kept = [points[0]];
  const spans = [[0, points.length - 1]];
  while (spans.length > 0) {
    const [first, last] = spans.pop();
    const { index, distance } = farthest(points, [first, last]);
    if (distance > tolerance) spans.push([index, last], [first, index]);
    else kept.push(points[last]);
  }
  if (closed) kept.push(points[0]);
  return kept;
}

function measure([start, ...others]) {
  let [previous, travelled] = [start, 0];
  let [left, top] = start;
  for (const point of others) {
    const [x, y] = point;
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [previous, travelled] = [point, travelled + length(subtract(point, previous))];
  }
  return { travelled, corner: { left, top }, turns: others.length };
}

function summarise({ fixes, owner: { team }, ...labels }) {
  const points = fixes
    .filter(({ error = 0 }) => error < 10)
    .map(({ position: { x, y } }) => [x, y]);
  const route = team === 0 ? simplify(points) : simplify(points, { closed: team === 1 });
  const {
    travelled,
    turns,
    corner: { left, top },
  } = measure(route);
  return [Math.round(travelled) + left + top + labels.bike, turns];
}

globalThis.run = function () {
  seed = 1;
  let [total, allTurns] = [0, 0];
  for (let id = 0; id < 400; id++) {
    const [score, turns] = summarise(record(id));
    [total, allTurns] = [total + score, allTurns + turns];
  }
  const result = `${total} ${allTurns}`;
  if (result !== '694507 7362') throw new Error(`wrong result: ${result}`);
};
