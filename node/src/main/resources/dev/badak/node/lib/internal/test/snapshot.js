// Snapshot assertions, which compare a value with the text that an earlier run saved.
'use strict';

const errors = require('binding/errors');

const { requireArray, requireFunction, requireObject, requireString } = errors;

let defaultSerializers = [(value) => JSON.stringify(value, null, 2)];
let resolvePath = (testFile) => testFile && `${testFile}.snapshot`;

/** The saved texts by name, for each snapshot file. */
const files = new Map();

/** How many snapshots each name has been used for. */
const uses = new Map();

function requireSerializers(name, serializers) {
  return requireArray(name, serializers).map((fn, index) =>
    requireFunction(`${name}[${index}]`, fn),
  );
}

const configuration = {
  __proto__: null,

  setDefaultSnapshotSerializers(serializers) {
    defaultSerializers = requireSerializers('serializers', serializers);
  },

  setResolveSnapshotPath(fn) {
    resolvePath = requireFunction('fn', fn);
  },
};

function serialize(value, options = {}) {
  const { serializers = defaultSerializers } = requireObject('options', options);
  requireSerializers('options.serializers', serializers);
  return `${serializers.reduce((result, fn) => fn(result), value)}`;
}

const invalidState = (problem) => errors.error('ERR_INVALID_STATE', `Invalid state: ${problem}`);

function read(file) {
  try {
    return require('fs').readFileSync(file, 'utf8');
  } catch (cause) {
    const advice = 'Run with --test-update-snapshots to write it.';
    throw Object.assign(invalidState(`Cannot read snapshot file '${file}'. ${advice}`), { cause });
  }
}

function write(file, text) {
  const fs = require('fs');
  fs.mkdirSync(require('path').dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

const template = (text) => `\`${text.replace(/\\|`|\$\{/g, '\\$&')}\``;

/** The file is a script that assigns each text to a property of `exports`. */
function open(file, root) {
  const texts = { __proto__: null };
  if (root.settings.updateSnapshots) {
    root.finalizers.push(() => {
      const line = (name) => `exports[${template(name)}] = ${template(texts[name])};\n`;
      write(file, Object.keys(texts).sort().map(line).join('\n'));
    });
  } else {
    new Function('exports', read(file))(texts);
  }
  return texts;
}

function snapshot(test, value, options) {
  const text = `\n${serialize(value, options)}\n`;
  const file = resolvePath(test.location.file && test.root.entryFile);
  if (typeof file !== 'string') throw invalidState('Invalid snapshot filename.');
  const texts = files.getOrInsertComputed(file, () => open(file, test.root));
  const key = `${file}\0${test.fullName}`;
  uses.set(key, (uses.get(key) ?? 0) + 1);
  const name = `${test.fullName} ${uses.get(key)}`;
  if (test.root.settings.updateSnapshots) texts[name] = text;
  else if (name in texts) require('assert').strictEqual(text, texts[name]);
  else throw invalidState(`Snapshot '${name}' not found in '${file}'.`);
}

function fileSnapshot(test, value, file, options) {
  requireString('path', file);
  const text = serialize(value, options);
  if (test.root.settings.updateSnapshots) write(file, text);
  else require('assert').strictEqual(text, read(file));
}

module.exports = { configuration, fileSnapshot, snapshot };
