const vm = require('vm');
const { log } = console;
const attempt = (body) => { try { log(body()); } catch (error) { log(error.code ?? error.name); } };

const sandbox = Object.assign(Object.create({ inherited: 1 }), { given: 2 });
sandbox.self = sandbox;
const run = (code, options) => vm.runInContext(code, sandbox, options);
log(vm.isContext(sandbox), vm.createContext(sandbox) === sandbox, vm.isContext(sandbox));
run('var v = given + inherited, unset; let hidden = 4; function f() {} assigned = 5; this[0] = 6;');
log(Object.keys(sandbox).sort(), sandbox.v, run('hidden'), run('self === this'), run('typeof process'));
log(run('[]') instanceof Array, run('delete assigned') && !('assigned' in sandbox), run('delete v'));
run('Object.defineProperty(this, "fixed", { value: 1 }); fixed = 2');
attempt(() => [sandbox.fixed, run('"use strict"; undeclared = 1')]);
attempt(() => run('Object.freeze(this)'));

const counter = new vm.Script('var n = (globalThis.n ?? 0) + 1; (() => n)');
const [one, two] = [vm.createContext(), vm.createContext(vm.constants.DONT_CONTEXTIFY)];
log([one, one, two, one].map((context) => counter.runInContext(context)()), two.n, two === vm.runInContext('this', two));
const scoped = new vm.Script('{ let own = Math.random(); (() => own) }');
const closures = Array.from({ length: 300 }, () => scoped.runInThisContext());
log(new Set(closures.map((get) => get())).size);

const placed = { filename: 'placed.js', lineOffset: 10, columnOffset: 5 };
log(run('new Error().stack', placed).match(/placed.js:\d+:\d+/)[0]);
for (const code of ['\n  throw new Error("e")', 'let x = ;']) {
  try { run(code, placed); } catch (error) { log(error.stack.split('\n').slice(0, 5)); }
}

attempt(() => run('for (;;) try { for (;;); } catch {} finally { escaped = true }', { timeout: 20 }));
log(sandbox.escaped, run('1', { timeout: 60000 }));
attempt(() => vm.runInNewContext('eval("1")', {}, { contextCodeGeneration: { strings: false } }));
attempt(() => vm.runInNewContext('Function("")', {}, { contextCodeGeneration: { strings: false } }));
for (const microtaskMode of [undefined, 'afterEvaluate']) {
  const state = { done: false };
  vm.runInNewContext('(async () => { await 0; await Promise.resolve().then(() => done = true); })()', state, { microtaskMode });
  log(state.done);
}

const sum = vm.compileFunction('return a + b + given', ['a'], { parsingContext: sandbox, contextExtensions: [{ b: 10 }] });
log(sum(100), String(sum), String(vm.compileFunction('return x', ['x', 'y'])));
attempt(() => vm.compileFunction('}); (function () {'));
for (const quote of ['', '`']) log(new vm.Script(`${quote}\n//# sourceMappingURL=a.map\n//\``).sourceMapURL);
const cachedData = counter.createCachedData();
log(new vm.Script('other', { cachedData }).cachedDataRejected);
attempt(() => vm.runInContext('', {}));
run('import("fs")').catch((error) => log(error.code));
