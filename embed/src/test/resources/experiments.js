// Hot code that gives every optimisation something to do. Its value is a checksum.
const SCALE = 3;
const settings = { step: 2 };

class Square {
  constructor(side) { this.side = side; }
  area() { return this.side * this.side; }
}

class Strip {
  constructor(width) { this.width = width; }
  area() { return this.width + 0.5; }
}

function fibonacci(n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
function count() { return arguments.length + arguments[0]; }
function opaque(x) { return x; }
%NeverOptimizeFunction(opaque);

function step(i, shapes, box) {
  let total = box.n + box.n;
  opaque(i);
  total += box.m;
  for (const shape of shapes) total += shape.area();
  const list = [];
  list.push(i + 0.5);
  const pair = [i, i + 1];
  pair.forEach((x) => { total += x; });
  const grown = {};
  grown.a = grown.b = grown.c = grown.d = grown.e = i;
  let hash = 0;
  for (let j = 0; j < 3; j++) hash = (hash + i + j) | 0;
  if (i < 0) total = String(total).length;
  return total + list[0] + grown.e + hash + Math.abs(i) * SCALE + settings.step + count(i) +
      fibonacci(4) + parseInt('7') + (/a+b/.test('caab') ? 1 : 0) + new Square(i & 7).side;
}

function run() {
  const shapes = [new Square(2), new Strip(3)];
  const box = { n: 1, m: 2 };
  let sum = 0;
  for (let i = 0; i < 600; i++) sum += step(i, shapes, box);
  return sum;
}

run();
