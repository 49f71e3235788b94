// node:vm. Contexts, compiling and time limits are Java; this checks arguments and shapes the API.
'use strict';

const {
  invalidType, invalidValue, requireArray, requireBoolean, requireInteger, requireObject,
  requireString, typeError, unsupported,
} = require('binding/errors');
const binding = require('binding/vm');
const {
  USE_MAIN_CONTEXT_DEFAULT_LOADER, cachedDataFor, describeSource, reportCaching, showOrigin,
  showingSyntaxErrors,
} = require('internal/vm/compiling');

const DONT_CONTEXTIFY = Symbol('vm_context_no_contextify');
const NAME = /^[\p{ID_Start}$_][\p{ID_Continue}$\u200c\u200d]*$/u;

/** Where options are expected, a string is the file name. */
const named = (options) => typeof options === 'string' ? { filename: options } : options;

function requireTarget(name, value) {
  if (typeof value !== 'object' || value === null) throw invalidType(name, 'of type object', value);
  return value;
}

function isContext(object) {
  return binding.isContext(requireTarget('object', object));
}

function requireContext(object) {
  if (!isContext(object)) {
    throw typeError(
      'ERR_INVALID_ARG_TYPE', 'The "contextifiedObject" argument must be an vm.Context');
  }
  return object;
}

/** `keys` names the options, which runInNewContext spells in its own way. */
function makeContext(object, options, keys) {
  if (object !== DONT_CONTEXTIFY && isContext(object)) return object;
  requireObject('options', options);
  const [name, origin, codeGeneration] = keys;
  for (const key of [name, origin]) {
    if (options[key] !== undefined) requireString(`options.${key}`, options[key]);
  }
  const { [codeGeneration]: generation = {}, microtaskMode } = options;
  const { strings = true, wasm = true } = requireObject(`options.${codeGeneration}`, generation);
  requireBoolean(`options.${codeGeneration}.strings`, strings);
  requireBoolean(`options.${codeGeneration}.wasm`, wasm);
  if (microtaskMode !== undefined && microtaskMode !== 'afterEvaluate') {
    throw invalidValue(
      'options.microtaskMode', microtaskMode, "must be one of: 'afterEvaluate', undefined");
  }
  const sandbox = object === DONT_CONTEXTIFY ? undefined : object;
  return binding.createContext(sandbox, strings, microtaskMode !== undefined);
}

function createContext(object = {}, options = {}) {
  return makeContext(object, options, ['name', 'origin', 'codeGeneration']);
}

function contextForOneRun(object = {}, options = {}) {
  return makeContext(object, options, ['contextName', 'contextOrigin', 'contextCodeGeneration']);
}

class Script {
  #source;
  #compiled;

  constructor(code, options = {}) {
    const text = `${code}`;
    const given = requireObject('options', named(options));
    this.#source = describeSource(text, given, 'evalmachine.<anonymous>', () => this);
    this.#compiled = showingSyntaxErrors(() => binding.parse(this.#source));
    reportCaching(this, this.#source);
    this.sourceMapURL = require('internal/module/source_map').mapUrlOf(text);
  }

  runInThisContext(options) {
    return this.#run(undefined, options);
  }

  runInContext(contextifiedObject, options) {
    return this.#run(requireContext(contextifiedObject), options);
  }

  runInNewContext(contextObject, options) {
    return this.runInContext(contextForOneRun(contextObject, options), options);
  }

  createCachedData() {
    return cachedDataFor(this.#source.code);
  }

  #run(context, options = {}) {
    const { timeout, displayErrors = true, breakOnSigint = false } =
      requireObject('options', options);
    if (timeout !== undefined) requireInteger('options.timeout', timeout, 1, 2 ** 32 - 1);
    requireBoolean('options.displayErrors', displayErrors);
    requireBoolean('options.breakOnSigint', breakOnSigint);
    try {
      return binding.run(this.#compiled, context, timeout ?? 0, breakOnSigint);
    } catch (error) {
      if (displayErrors) showOrigin(error, this.#source);
      throw error;
    }
  }
}

function createScript(code, options) {
  return new Script(code, options);
}

function runInContext(code, contextifiedObject, options) {
  requireContext(contextifiedObject);
  return new Script(code, options).runInContext(contextifiedObject, named(options));
}

function runInNewContext(code, contextObject, options) {
  return runInContext(code, contextForOneRun(contextObject, named(options)), options);
}

function runInThisContext(code, options) {
  return new Script(code, options).runInThisContext(named(options));
}

/** The body has been parsed alone, so it cannot reach out of the text that is put around it. */
function compileWithin(extensions, source, params, context) {
  const scopes = extensions.map((_, index) => `with (this[${index}]) `).join('');
  const code = `${scopes}return function (${params.join(', ')}) {\n${source.code}\n}`;
  const wrapped = { ...source, code, lineOffset: source.lineOffset - 1, columnOffset: 0 };
  return binding.compileFunction(wrapped, [], context).call([...extensions]);
}

function compileFunction(code, params = [], options = {}) {
  requireString('code', code);
  requireArray('params', params).forEach((name, index) => requireString(`params[${index}]`, name));
  const { parsingContext, contextExtensions = [] } = requireObject('options', options);
  let compiled;
  const source = describeSource(code, options, '<anonymous>', () => compiled);
  if (parsingContext !== undefined && !binding.isContext(parsingContext)) {
    throw invalidType('options.parsingContext', 'an instance of Context', parsingContext);
  }
  requireArray('options.contextExtensions', contextExtensions)
    .forEach((extension, index) => requireTarget(`options.contextExtensions[${index}]`, extension));
  const badName = params.find((name) => !NAME.test(name));
  if (badName !== undefined) throw invalidValue('params', badName, 'must hold only identifiers');
  compiled = showingSyntaxErrors(() => binding.compileFunction(source, params, parsingContext));
  if (contextExtensions.length > 0) {
    compiled = compileWithin(contextExtensions, source, params, parsingContext);
  }
  reportCaching(compiled, source);
  return compiled;
}

async function measureMemory() {
  throw unsupported('vm.measureMemory');
}

module.exports = {
  Script,
  createContext,
  createScript,
  runInContext,
  runInNewContext,
  runInThisContext,
  isContext,
  compileFunction,
  measureMemory,
  constants: Object.freeze({ __proto__: null, USE_MAIN_CONTEXT_DEFAULT_LOADER, DONT_CONTEXTIFY }),
};
