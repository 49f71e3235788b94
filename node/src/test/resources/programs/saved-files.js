// Each kind of file that the loaders read, in each form that an editor may have saved it in.
'use strict';

const fs = require('fs');
const path = require('path');
const { pathToFileURL } = require('url');

const withBytes = (hex) => (text) => {
  const [before, after] = text.split('é');
  return Buffer.concat([Buffer.from(before), Buffer.from(hex, 'hex'), Buffer.from(after)]);
};

const FORMS = {
  'plain': (text) => text,
  'BOM': (text) => `\ufeff${text}`,
  'CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'CR': (text) => text.replaceAll('\n', '\r'),
  'shebang': (text) => `#!/usr/bin/env é\r\n${text}`,
  'BOM and shebang': (text) => `\ufeff#!/bin/x\n${text}`,
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'a surrogate': withBytes('eda080'),
  'half a character': withBytes('f09f98'),
};

const VALUE = "[/js:(\\d+:\\d+)/.exec(new Error().stack)[1], 'é', `a\nb`];\n";
const COMMONJS = `exports.value = ${VALUE}`;
const MODULE = `export const value = ${VALUE}`;
const JSON_TEXT = '{\n"value": "é"\n}\n';

const importFile = (file, options) => import(pathToFileURL(file), options);

/** The file beside a package.json says which kind it was taken for. */
function beside(manifest) {
  const file = path.join(manifest, '../kind.js');
  fs.writeFileSync(file, 'globalThis.kind = { value: typeof require };');
  return file;
}

const KINDS = [
  ['required.cjs', COMMONJS, require],
  ['imported.cjs', COMMONJS, async (file) => (await importFile(file)).default],
  ['required.mjs', MODULE, require],
  ['imported.mjs', MODULE, importFile],
  ['required.json', JSON_TEXT, require],
  ['imported.json', JSON_TEXT,
    async (file) => (await importFile(file, { with: { type: 'json' } })).default],
  ['package/package.json', '{\n"author": "é",\n"type": "module"\n}\n',
    (file) => importFile(beside(file)).then(() => globalThis.kind)],
];

async function main() {
  for (const [form, save] of Object.entries(FORMS)) {
    console.log(form);
    for (const [name, text, load] of KINDS) {
      const file = path.resolve('my café #1 100%', form, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, save(text));
      try {
        console.log(' ', name, JSON.stringify((await load(file)).value));
      } catch (error) {
        console.log(' ', name, error.code ?? error.name);
      }
    }
  }
}

main();
