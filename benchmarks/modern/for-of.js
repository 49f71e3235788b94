// Surveys a map of islands: for…of over arrays, strings, typed arrays, entries and own iterators.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const STEPS = [
  { dx: 1, dy: 0 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 0, dy: -1 },
];
const HEIGHTS = { '~': 0, '.': 1, n: 2, A: 5 };

class Range {
  constructor(start, end) {
    this.start = start;
    this.end = end;
  }

  [Symbol.iterator]() {
    let next = this.start;
    const end = this.end;
    return {
      next: () => (next < end ? { value: next++, done: false } : { value: undefined, done: true }),
    };
  }
}

function draw(size) {
  const lines = [];
  for (const y of new Range(0, size)) {
    let line = '';
    for (const x of new Range(0, size)) line += (x + y) % 17 === 0 ? '~' : '~~~..nA'[random(7)];
    lines.push(line);
  }
  return lines;
}

function parse(lines) {
  const grid = [];
  for (const [y, line] of lines.entries()) {
    const row = [];
    for (const symbol of line) row.push({ x: row.length, y, height: HEIGHTS[symbol], seen: false });
    grid.push(row);
  }
  return grid;
}

function explore(grid, start) {
  const tiles = [start];
  let coast = 0;
  start.seen = true;
  for (const tile of tiles) {
    for (const step of STEPS) {
      const neighbour = grid[tile.y + step.dy]?.[tile.x + step.dx];
      if (neighbour === undefined || neighbour.height === 0) {
        coast++;
      } else if (!neighbour.seen) {
        neighbour.seen = true;
        tiles.push(neighbour);
      }
    }
  }
  return { tiles, coast };
}

function hasPeak(island) {
  for (const tile of island.tiles) {
    if (tile.height === HEIGHTS.A) return true;
  }
  return false;
}

function survey(grid, totals) {
  const sizes = new Int32Array(256);
  for (const row of grid) {
    for (const tile of row) {
      if (tile.seen || tile.height === 0) continue;
      const island = explore(grid, tile);
      sizes[Math.min(island.tiles.length, sizes.length - 1)]++;
      totals.coast += island.coast;
      if (hasPeak(island)) totals.peaks++;
    }
  }
  for (const count of sizes) totals.islands += count;
}

globalThis.run = function () {
  seed = 1;
  const totals = { islands: 0, coast: 0, peaks: 0 };
  for (const size of new Range(40, 90)) survey(parse(draw(size)), totals);
  const result = Object.values(totals).join(' ');
  if (result !== '13109 221198 6711') throw new Error(`wrong result: ${result}`);
};
