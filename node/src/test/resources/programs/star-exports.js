// An index file with many `export *` resolves names as one with a few does.
'use strict';

const fs = require('fs');
const os = require('os');
const path = require('path');
const { pathToFileURL } = require('url');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stars-'));
const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
const load = (name) => import(pathToFileURL(path.join(folder, name)));

const parts = [
  'export const first = 1; export default 0;',
  'export const clash = 1;',
  'export const clash = 2;',
  'export { first, first as renamed } from "./0.mjs";',
  'export * from "./inner.cjs";',
  'export * from "./index.mjs"; export const looped = 5;',
  'export const hidden = "from a part";',
  'export * as whole from "./1.mjs";',
  '',
];
parts.forEach((text, i) => write(`${i}.mjs`, text));
write('inner.cjs', 'exports.inner = 4;');
write('index.mjs', parts.map((_, i) => `export * from "./${i}.mjs";`).join('\n') +
    'export const hidden = "its own";');

(async () => {
  for (const name of ['first', 'renamed', 'inner', 'looped', 'hidden', 'clash', 'default', 'absent']) {
    write(`${name}-user.mjs`, `export { ${name} as value } from "./index.mjs";`);
    console.log(name, await load(`${name}-user.mjs`).then(({ value }) => value, (error) => error.name));
  }
  for (const name of ['index.mjs', '5.mjs']) {
    console.log(Object.keys(await load(name)).filter((key) => key !== 'module.exports').join());
  }
  fs.rmSync(folder, { recursive: true });
})();
