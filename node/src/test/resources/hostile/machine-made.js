// Code of the size and shape that generators write. The arguments are that size, and how often
// to call each function. It prints only what goes wrong.
'use strict';

const [SIZE, CALLS] = process.argv.slice(2).map(Number);
const LAST = SIZE - 1;
const SUM = (SIZE * LAST) / 2;

/** For what nests, and so is bounded. */
const LINKS = Math.min(SIZE, 2900);

const many = (write, separator = '', count = SIZE) =>
  Array.from({ length: count }, (_, i) => write(i)).join(separator);

/** The body of a function of `x`, and what it returns when that is the last number. */
const CASES = {
  sum: () => [`return ${many((i) => `x - ${i}`, ' + ')}`, SIZE * LAST - SUM],
  concatenation: () => [`return (${many(() => "'a' + x % 1", ' + ')}).length`, 2 * SIZE],
  or: () => [`return ${many((i) => `x === ${i}`, ' || ')}`, true],
  coalescing: () => [`return ${many(() => 'x.a', ' ?? ')} ?? 1`, 1],
  commas: () => [`let s = 0; return ${many((i) => `s += ${i}`, ', ')}`, SUM],
  conditionals: () => [`return ${many((i) => `x === ${-i} ? ${i} : `, '', LINKS)} x`, LAST],
  calls: () => [
    `const o = { n: 0, f() { this.n++; return this; } }; return o${many(() => '.f()', '', LINKS)}.n`,
    LINKS,
  ],
  members: () => [`const o = { x }; o.o = o; return o${many(() => '.o', '', LINKS)}.x`, LAST],
  optionalMembers: () => [
    `const o = { x }; o.o = o; return o${many(() => '?.o', '', LINKS)}.x`,
    LAST,
  ],
  template: () => [`return \`${many(() => 'a${x % 1}')}\`.length`, 2 * SIZE],
  elseIf: () => [many((i) => `if (x === ${i}) return ${i};`, ' else '), LAST],
  elseIfValue: () => [`return eval('${many((i) => `if (x === ${i}) ${i};`, ' else ')}')`, LAST],
  elseIfInLoop: () => [
    `for (;;) { ${many((i) => `if (x === ${i}) break;`, ' else ')} else x = -1; x = 0; } return x`,
    LAST,
  ],
  numberSwitch: () => [`switch (x) { ${many((i) => `case ${i}: return ${i};`)} }`, LAST],
  sparseSwitch: () => [
    `switch (x * 99) { ${many((i) => `case ${i * 99}: x = ${i}; break;`)} } return x`,
    LAST,
  ],
  stringSwitch: () => [`switch ('k' + x) { ${many((i) => `case 'k${i}': return ${i};`)} }`, LAST],
  fallingSwitch: () => [
    `let s = 0; switch (x % 1) { ${many((i) => `case ${i}: s += ${i};`)} } return s`,
    SUM,
  ],
  constantArray: () => [`return [${many((i) => i, ',')}][x]`, LAST],
  array: () => [`return [${many((i) => `{ a: x - ${i} }`, ',')}][x].a`, 0],
  object: () => [`return { ${many((i) => `k${i}: x - ${i}`, ',')} }['k' + x]`, 0],
  string: () => [`return '${many(() => 'é\\n\\u4e2dabcdefg')}'.length`, 10 * SIZE],
  alternatives: () => [`return /^(?:${many((i) => `k${i}`, '|')})$/.test('k' + x)`, true],
  arguments: () => [`return Math.max(${many((i) => `x - ${i}`, ',')})`, LAST],
  parameters: () => [`return ((${many((i) => `p${i}`, ',')}) => p0 + (p${LAST} ?? 0))(x)`, LAST],
  destructuring: () => [`const [${many((i) => `v${i} = ${i}`, ',')}] = []; return v${LAST}`, LAST],
  statements: () => [`let s = 0; ${many((i) => `s += ${i};`)} return s`, SUM],
  variables: () => [
    `let v0 = 0; ${many((i) => `let v${i + 1} = v${i} + 1;`)} return v${SIZE}`,
    SIZE,
  ],
  captured: () => [
    `${many((i) => `const f${i} = () => ${i && `f${i - 1}.length + ${i}`};`)} return f${LAST}()`,
    LAST,
  ],
  declarations: () => [
    `return f${LAST}(); ${many((i) => `function f${i}() { return ${i}; }`)}`,
    LAST,
  ],
  loops: () => [
    `let s = 0; ${many((i) => `for (let i = 0; i < 1; i++) s += ${i};`)} return s`,
    SUM,
  ],
  tries: () => [
    `let s = 0; ${many((i) => `try { s += ${i}; } catch { s--; } finally { x++; }`)} return s`,
    SUM,
  ],
  classMembers: () => [
    `return new (class { ${many((i) => `m${i}() { return this.#f${i}; } #f${i} = ${i};`)} })().m${LAST}()`,
    LAST,
  ],
  yields: () => [
    `let s = 0; for (const v of (function* () { ${many((i) => `yield ${i};`)} })()) s += v; return s`,
    SUM,
  ],
  yieldSum: () => [
    `const g = (function* () { return ${many(() => '(yield)', '+')}; })(); let r; do r = g.next(1); while (!r.done); return r.value`,
    SIZE,
  ],
};

for (const [name, write] of Object.entries(CASES)) {
  const [body, expected] = write();
  const run = new Function('x', body);
  for (let i = 0; i < CALLS; i++) {
    const result = run(LAST);
    if (result !== expected) console.log(`${name} gave ${result}, not ${expected}`);
  }
}
