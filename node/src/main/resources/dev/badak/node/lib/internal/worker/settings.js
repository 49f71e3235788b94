// Checks the arguments of `new Worker`, and turns them into what `binding/worker` takes.
'use strict';

const errors = require('binding/errors');
const { SHARE_ENV } = require('internal/worker/inheritance');
const process = require('process');

const DEFAULT_STACK_MB = 4;
const HEAP_LIMITS = ['maxYoungGenerationSizeMb', 'maxOldGenerationSizeMb', 'codeRangeSizeMb'];

let hasWarnedOfLimits = false;

function badPath(filename) {
  const scheme = ['file://', 'data:'].find((prefix) => filename.startsWith(prefix));
  const hint = scheme ? ` Wrap ${scheme} URLs with \`new URL\`.` : '';
  return errors.typeError(
    'ERR_WORKER_PATH',
    'The worker script or module filename must be an absolute path or a relative path starting ' +
      `with './' or '../'.${hint} Received "${filename}"`,
  );
}

function entryOf(filename, isCode) {
  if (isCode) {
    if (typeof filename === 'string') return { kind: 'CODE', entry: filename };
    const problem = "must be false when 'filename' is not a string";
    throw errors.invalidValue('options.eval', isCode, problem);
  }
  if (typeof filename === 'string') {
    if (!/^\.{0,2}\//.test(filename)) throw badPath(filename);
    return { kind: 'FILE', entry: require('path').resolve(filename) };
  }
  if (!filename?.href || !filename.protocol) {
    throw errors.invalidType('filename', 'of type string or an instance of URL', filename);
  }
  return filename.protocol === 'data:'
    ? { kind: 'URL', entry: filename.href }
    : { kind: 'FILE', entry: require('url').fileURLToPath(filename) };
}

function environmentOf(env) {
  if (env === SHARE_ENV) return { sharesEnv: true };
  if (env === undefined || env === null) return {};
  if (typeof env === 'object') return { env };
  const expected = 'of type object or one of undefined, null, or worker_threads.SHARE_ENV';
  throw errors.invalidType('options.env', expected, env);
}

function stackSizeOf(limits) {
  const unenforced = HEAP_LIMITS.filter((name) => typeof limits?.[name] === 'number');
  if (unenforced.length > 0 && !hasWarnedOfLimits) {
    hasWarnedOfLimits = true;
    process.emitWarning(
      `Badak cannot enforce resourceLimits.${unenforced.join(' or ')}: all threads share one heap`,
      'UnsupportedWarning',
    );
  }
  const size = limits?.stackSizeMb;
  return typeof size === 'number' && size > 0 ? size : DEFAULT_STACK_MB;
}

const textsOf = (name, list) => (list ? errors.requireArray(name, list).map(String) : undefined);

function settingsOf(filename, options) {
  const execArgv = textsOf('options.execArgv', options.execArgv);
  const argv = textsOf('options.argv', options.argv) ?? [];
  const { kind, entry } = entryOf(filename, options.eval);
  const main = { CODE: ['[worker eval]'], FILE: [entry], URL: [] }[kind];
  return {
    __proto__: null,
    kind,
    entry,
    execArgv,
    argv: [...main, ...argv],
    ...environmentOf(options.env),
    name: options.name ? errors.requireString('options.name', options.name).trim() : 'WorkerThread',
    stackSizeMb: stackSizeOf(options.resourceLimits),
    hasStdin: options.stdin,
    tracksDescriptors: options.trackUnmanagedFds ?? true,
  };
}

module.exports = { settingsOf };
