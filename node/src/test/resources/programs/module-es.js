const { write, attempt, attemptAsync, require: load, root } = require('./modules/tree');

write({
  'a b.mjs': "import { next } from './cycle.mjs'; export let n = 0; export const bump = () => n = next();" +
    'export default import.meta;',
  'cycle.mjs': "import { n } from './a%20b.mjs'; export const next = () => n + 1;",
  'typed/package.json': { type: 'module' },
  'typed/a.js': 'export const kind = typeof require;',
  'typed/common.js': 'require("fs");',
  'detected.js': 'const require = 1; export default require;',
  'awaits.js': 'export default globalThis.awaited = await 2;',
  'whole.mjs': "const f = 'whole'; export { f as 'module.exports' };",
  'data.json': { a: 1 },
  'other.txt': '',
  'names.cjs': `exports.a = 1; module.exports['b-c'] = 2; // exports.comment = 0
    Object.defineProperty(exports, 'd', { enumerable: true, get: function () { return exports.a; } });
    Object.defineProperty(exports, 'unsafe', { get() { throw 1; } });
    exports['dyn' + 'amic'] = /exports.regex = 0/; if (false) exports.never = 0;`,
  'again.cjs': "const x = 1; module.exports = { x, y: x, ...require('./names.cjs'), z: 1 + 1, late: x };",
  'wrong.mjs': "import { dynamic } from './names.cjs';",
  'loop.cjs': "require('./loop.mjs');",
  'loop.mjs': "import './loop.cjs';",
  'back.mjs': "import './back.cjs';",
  'back.cjs': "require('./back.mjs');",
  'throws.mjs': 'globalThis.runs = (globalThis.runs ?? 0) + 1; throw new RangeError();',
  'uses.mjs': "export { default } from 'dual';",
  'node_modules/dual/package.json': { exports: { import: './i.mjs', require: './r.cjs' } },
  'node_modules/dual/i.mjs': "export default 'imported';",
  'node_modules/dual/r.cjs': "module.exports = 'required';",
});

const from = (name, options) => import(`${root}/${name}`, options);
const json = { with: { type: 'json' } };

async function main() {
  const a = await from('a b.mjs');
  a.bump();
  const meta = a.default;
  attempt('meta', () => [a.n, Object.keys(meta), meta.url, meta.filename, meta.main].join(' '));
  attempt('resolve', () => [meta.resolve('./absent.js'), meta.resolve('dual'), meta.resolve('fs')].join());
  attempt('same', () => load('./a b.mjs').bump === a.bump);
  console.log((await from('a b.mjs?again')).bump === a.bump);

  for (const name of ['typed/a.js', 'typed/common.js', 'detected.js', 'awaits.js', 'whole.mjs', 'loop.cjs',
    'throws.mjs', 'dual']) {
    attempt(`require ${name}`, () => load(name === 'dual' ? name : `./${name}`));
  }
  for (const name of ['typed/a.js', 'typed', 'typed/a', 'awaits.js', 'data.json', 'other.txt', 'wrong.mjs',
    'back.mjs', 'throws.mjs', 'uses.mjs', 'a%2Fb.mjs']) {
    await attemptAsync(`import ${name}`, from(name));
  }
  console.log(globalThis.runs, globalThis.awaited);
  console.log(Object.keys(await from('names.cjs')), Object.keys(await from('again.cjs')));
  console.log((await from('data.json', json)).default === load('./data.json'));
  await attemptAsync('not json', from('whole.mjs', json));
  await attemptAsync('attribute', from('whole.mjs?new', { with: { other: '' } }));
  for (const url of ['data:text/javascript,export default 1%2B1', 'data:text/javascript;base64,ZXhwb3J0IGRlZmF1bHQgMw==',
    'data:text/plain,', 'data:text/javascript,import "./x"', 'node:absent', 'absent-package', 'x:y']) {
    await attemptAsync(url, import(url));
  }

  const path = await import('node:path');
  const { sep } = path;
  path.default.sep = '!';
  console.log(path.sep, path.default === require('path'), path === await import('path'));
  require('module').syncBuiltinESMExports();
  console.log(path.sep);
  path.default.sep = sep;
}
main();
