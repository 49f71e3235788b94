// What vm.Script and vm.compileFunction share: their options, cached data, and the source line
// that heads the stack of an error.
'use strict';

const {
  invalidType, requireBoolean, requireInteger, requireString, typeError,
} = require('binding/errors');
const binding = require('binding/vm');

const USE_MAIN_CONTEXT_DEFAULT_LOADER = Symbol('vm_dynamic_import_main_context_default');

const requireOffset = (name, value = 0) =>
  requireInteger(`options.${name}`, value, -(2 ** 31), 2 ** 31 - 1);

/** The function that answers `import()` in the code. `owner` gives what was compiled. */
function importerFor(callback, filename, owner) {
  if (callback === USE_MAIN_CONTEXT_DEFAULT_LOADER) {
    return (specifier, attributes) =>
      require('binding/loader').importFrom(filename, specifier, attributes);
  }
  if (callback !== undefined && typeof callback !== 'function') {
    throw invalidType('options.importModuleDynamically', 'of type function', callback);
  }
  return async (specifier, attributes) => {
    if (!callback) {
      throw typeError('ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING',
        'A dynamic import callback was not specified.');
    }
    if (!require('binding/flags')['--experimental-vm-modules']) {
      throw typeError('ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING_FLAG',
        'A dynamic import callback was invoked without --experimental-vm-modules');
    }
    const namespace = await callback(specifier, owner(), attributes, 'evaluation');
    if (require('util/types').isModuleNamespaceObject(namespace)) return namespace;
    throw typeError('ERR_VM_MODULE_NOT_MODULE', 'Provided module is not a module namespace');
  };
}

/** Checks the options, and gives them in the form that the binding takes. */
function describeSource(code, options, usualName, owner) {
  const { filename = usualName, cachedData, produceCachedData = false } = options;
  requireString('options.filename', filename);
  if (cachedData !== undefined && !ArrayBuffer.isView(cachedData)) {
    throw invalidType(
      'options.cachedData', 'an instance of Buffer, TypedArray, or DataView', cachedData);
  }
  return {
    code,
    filename,
    lineOffset: requireOffset('lineOffset', options.lineOffset),
    columnOffset: requireOffset('columnOffset', options.columnOffset),
    importer: importerFor(options.importModuleDynamically, filename, owner),
    cachedData,
    produceCachedData: requireBoolean('options.produceCachedData', produceCachedData),
  };
}

/** There is no code to cache, so the data only says which text it was made for. */
function cachedDataFor(code) {
  const data = Buffer.alloc(16, 'badak vm');
  data.writeInt32LE(code.length, 8);
  data.writeInt32LE(binding.hash(code), 12);
  return data;
}

function reportCaching(compiled, { code, cachedData, produceCachedData }) {
  if (cachedData !== undefined) {
    const { buffer, byteOffset, byteLength } = cachedData;
    compiled.cachedDataRejected =
      !cachedDataFor(code).equals(new Uint8Array(buffer, byteOffset, byteLength));
  } else if (produceCachedData) {
    compiled.cachedData = cachedDataFor(code);
    compiled.cachedDataProduced = true;
  }
}

/** Calls `compile`. A syntax error gets its place and source line at the head of its stack. */
function showingSyntaxErrors(compile) {
  try {
    return compile();
  } catch (error) {
    const excerpt = binding.takeExcerpt(error);
    if (excerpt) error.stack = `${excerpt.replace(/:-?\d+\n/, '\n')}\n\n${error.stack}`;
    throw error;
  }
}

const shown = new WeakSet();

/** The same for an error that was made in the code, as far as its stack tells. */
function showOrigin(error, { code, filename, lineOffset, columnOffset }) {
  if (!require('util/types').isNativeError(error) || shown.has(error)) return;
  const { stack } = error;
  const [, file, line, column] = /^ {4}at (?:.*? \()?(.*):(-?\d+):(-?\d+)\)?$/m.exec(stack) ?? [];
  const text = code.split(/\r\n|[\n\r\u2028\u2029]/)[line - lineOffset - 1];
  if (file !== filename || text === undefined) return;
  const before = text.slice(0, column - 1 - (line - lineOffset === 1 ? columnOffset : 0));
  const indent = before.replace(/\bthrow\s+$/, '').replace(/[^\t]/g, ' ');
  shown.add(error);
  Reflect.set(error, 'stack', `${filename}:${line}\n${text}\n${indent}^\n\n${stack}`);
}

module.exports = {
  USE_MAIN_CONTEXT_DEFAULT_LOADER,
  cachedDataFor,
  describeSource,
  reportCaching,
  showOrigin,
  showingSyntaxErrors,
};
