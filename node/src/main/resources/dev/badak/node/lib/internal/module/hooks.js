// module.registerHooks and module.register. While any hook is registered, the loader hands every
// require and import to the functions here. Asynchronous hooks run on the program's own thread: an
// import's graph is fetched through them first, and only then linked.
'use strict';

const { invalidType, invalidValue, requireFunction, unsupported } = require('binding/errors');
const loader = require('binding/loader');
const { runChain } = require('internal/module/chain');
const Module = require('module');
const { fileURLToPath, pathToFileURL } = require('url');

const syncHooks = [];
const asyncHooks = [];

/** The modules that hooks consist of, whose imports must not wait for those hooks to be ready. */
const hookUrls = new Set();

/** The promise of each module that the load hooks are working on. */
const loading = new Map();

let ready = Promise.resolve();
const warned = new Set();

function warnOnce(message, type, code) {
  if (!warned.has(message)) process.emitWarning(message, type, code);
  warned.add(message);
}

function updateLoader() {
  loader.setHooks(syncHooks.length + asyncHooks.length > 0 ? exports : undefined);
}

/** Runs `start` and the promise jobs that it causes, ahead of all others. Tells how far it got. */
function hurry(start) {
  const outcome = { isSettled: false };
  loader.runAlone(() => {
    outcome.promise = start();
    outcome.promise.then(
      (value) => Object.assign(outcome, { isSettled: true, value }),
      (reason) => Object.assign(outcome, { isSettled: true, hasFailed: true, reason }));
  });
  if (outcome.hasFailed) throw outcome.reason;
  return outcome;
}

const DEFAULTS = {
  resolve: (specifier, { parentURL, conditions }) =>
    loader.resolve(specifier, parentURL, conditions),
  load(url, { format, importAttributes }) {
    const loaded = loader.load(url, format, importAttributes);
    const source = loaded.source === null ? null : Buffer.from(loaded.source);
    return { format: loaded.format, responseURL: url, source };
  },
};

const warnOfAssertions = () =>
  warnOnce('Use `importAttributes` instead of `importAssertions`', 'ExperimentalWarning');

/** Hooks that were written for import assertions use another name for the attributes. */
const OLD_NAME = {
  get() {
    warnOfAssertions();
    return this.importAttributes;
  },
  set(attributes) {
    warnOfAssertions();
    this.importAttributes = attributes;
  },
};

async function throughAsyncHooks(step, subject, context) {
  Object.defineProperty(context, 'importAssertions', { ...OLD_NAME, configurable: true });
  const fallback = (...given) => {
    const result = DEFAULTS[step](...given);
    // CommonJS is left to require, unless a hook supplies its text.
    return step === 'load' && result.format === 'commonjs' ? { ...result, source: null } : result;
  };
  const result =
    await runChain({ hooks: asyncHooks, step, isAsync: true, fallback }, subject, context);
  if (result.importAttributes || !result.importAssertions) return result;
  warnOfAssertions();
  return { ...result, importAttributes: result.importAssertions };
}

/** Synchronous hooks come first, so what follows them has to answer at once. */
function stepNow(step, subject, context) {
  const fallback = asyncHooks.length === 0 ? DEFAULTS[step] : (...given) => {
    const { isSettled, value } = hurry(() => throughAsyncHooks(step, ...given));
    if (!isSettled) {
      throw unsupported(`a ${step} hook that waits while a caller cannot: ${given[0]}`);
    }
    return value;
  };
  return runChain({ hooks: syncHooks, step, fallback }, subject, context);
}

const stepLater = (step, ...rest) =>
  syncHooks.length > 0 ? stepNow(step, ...rest) : throughAsyncHooks(step, ...rest);

const importContext = (fields) => ({ conditions: loader.conditions('import'), ...fields });

function withText({ format, source }) {
  const isText = source == null || typeof source === 'string';
  return { format, source: isText ? source : new TextDecoder().decode(source) };
}

/** What to load, given the result of the resolve hooks. */
function target({ url, format, importAttributes }, requested) {
  const attributes = importAttributes ?? requested;
  const context = importContext({ format, importAttributes: attributes });
  return { url, type: attributes.type, context };
}

const define = ({ url, type }, loaded) =>
  loader.find(url, type) ?? loader.define(url, type, withText(loaded));

const resolveContext = (parentURL, importAttributes) =>
  importContext({ importAttributes, parentURL });

exports.resolveNow = (specifier, parent, attributes) =>
  stepNow('resolve', specifier, resolveContext(parent, attributes)).url;

exports.loadNow = (specifier, parent, attributes) => {
  const wanted =
    target(stepNow('resolve', specifier, resolveContext(parent, attributes)), attributes);
  return loader.find(wanted.url, wanted.type) ??
    define(wanted, stepNow('load', wanted.url, wanted.context));
};

async function loadLater(specifier, parent, attributes) {
  const resolved = await stepLater('resolve', specifier, resolveContext(parent, attributes));
  const wanted = target(resolved, attributes);
  const known = loader.find(wanted.url, wanted.type);
  if (known) return known;
  const key = `${wanted.type} ${wanted.url}`;
  if (!loading.has(key)) loading.set(key, stepLater('load', wanted.url, wanted.context));
  try {
    return define(wanted, await loading.get(key));
  } finally {
    loading.delete(key);
  }
}

/** Gives the module all that it imports, so that linking need not ask. */
async function complete(handle, visited = new Set()) {
  const [url, requests] = loader.needs(handle) ?? [];
  if (url !== undefined && !visited.has(url)) {
    visited.add(url);
    for (const [index, [specifier, attributes]] of requests.entries()) {
      const dependency = await loadLater(specifier, url, attributes);
      loader.provide(handle, index, await complete(dependency, visited));
    }
  }
  return handle;
}
exports.complete = complete;

exports.loadGraph = async (specifier, parent, attributes = {}) => {
  if (!hookUrls.has(parent)) await ready;
  return complete(await loadLater(specifier, parent, attributes));
};

function urlOfFile(name) {
  if (require('path').isAbsolute(name)) return pathToFileURL(name).href;
  return Module.isBuiltin(name) && !name.startsWith('node:') ? `node:${name}` : name;
}

const shortName = (url) =>
  url.startsWith('node:') && Module.isBuiltin(url.slice(5)) ? url.slice(5) : url;

const requireContext = (fields) =>
  ({ conditions: loader.conditions('require'), importAttributes: {}, ...fields });

exports.resolveRequire = (request, parent, isMain, options) => {
  let found;
  const fallback = (specifier, { conditions }) => {
    if (conditions !== undefined && !Array.isArray(conditions)) {
      throw invalidValue('context.conditions', conditions, 'expected an array');
    }
    const name = specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier;
    const filename = Module._resolveFilename(name, parent, isMain, { ...options, conditions });
    found = { url: urlOfFile(filename), filename };
    return { url: found.url };
  };
  const parentURL = parent?.filename ? urlOfFile(parent.filename) : undefined;
  const chain = { hooks: syncHooks, step: 'resolve', fallback };
  const { url, format } = runChain(chain, request, requireContext({ parentURL }));
  const filename = url.startsWith('file:') ? fileURLToPath(url) : shortName(url);
  return { url, format, filename: url === found?.url ? found.filename : filename };
};

exports.loadRequire = (filename, resolved, usualFormat) => {
  const fallback = (url, { format }) => {
    if (url.startsWith('node:')) return { format: 'builtin', source: null };
    return url.startsWith('file:')
      ? { format, source: loader.read(fileURLToPath(url)) }
      : loader.load(url, format, {});
  };
  const url = resolved?.url ?? urlOfFile(filename);
  const context = requireContext({ format: resolved?.format ?? usualFormat });
  const chain = { hooks: syncHooks, step: 'load', fallback, isForRequire: true };
  return withText(runChain(chain, url, context));
};

exports.addAsync = async (specifier, parent, data, transferList = []) => {
  const handle = await complete(await loadLater(specifier, parent, {}), new HookGraph());
  const { initialize, resolve, load } = await loader.run(handle);
  asyncHooks.push({ name: specifier, resolve, load });
  updateLoader();
  await initialize?.(data);
  // In Node these belong to the hooks' thread, which never keeps a program alive.
  for (const transferred of transferList) transferred.unref?.();
};

/** The visited set of a walk over a hook's modules. */
class HookGraph extends Set {
  add(url) {
    hookUrls.add(url);
    return super.add(url);
  }
}

exports.register = function register(specifier, parent, options) {
  warnOnce('`module.register()` is deprecated. Use `module.registerHooks()` instead.',
    'DeprecationWarning', 'DEP0205');
  const isOptions = typeof parent === 'object' && parent !== null && !(parent instanceof URL);
  const { parentURL, data, transferList } = isOptions ? parent : { parentURL: parent, ...options };
  const add = () => exports.addAsync(`${specifier}`, `${parentURL ?? 'data:'}`, data, transferList);
  const { isSettled, promise } = hurry(add);
  if (!isSettled) {
    // Imports wait for it instead, and fail if it does.
    ready = Promise.all([ready, promise]);
    loader.setHooks(exports);
  }
};

exports.registerHooks = function registerHooks(hooks) {
  if (typeof hooks !== 'object' || hooks === null) {
    throw invalidType('hooks', 'of type object', hooks);
  }
  const { resolve, load } = hooks;
  if (resolve !== undefined) requireFunction('hooks.resolve', resolve);
  if (load !== undefined) requireFunction('hooks.load', load);
  const link = { resolve, load };
  syncHooks.push(link);
  updateLoader();
  const deregister = () => {
    if (syncHooks.includes(link)) syncHooks.splice(syncHooks.indexOf(link), 1);
    updateLoader();
  };
  return { resolve, load, deregister, [Symbol.dispose]: deregister };
};
