// Checks the arguments that all the ways to start a child share.
'use strict';

const errors = require('binding/errors');
const { Buffer } = require('buffer');
const process = require('process');

let hasWarnedOfShell = false;

/** A null character would end the string early for the system. */
function checkText(name, value) {
  if (typeof value === 'string' && value.includes('\0')) {
    throw errors.invalidValue(name, value, 'must be a string without null bytes');
  }
  return value;
}

function toPath(name, value) {
  if (value instanceof Uint8Array) return toPath(name, Buffer.from(value).toString());
  if (value?.href && value.protocol) return toPath(name, require('url').fileURLToPath(value));
  if (typeof value === 'string') return checkText(name, value);
  throw errors.invalidType(name, 'of type string or an instance of Buffer or URL', value);
}

/** Inherited properties count. */
function pairsOf(env) {
  const pairs = [];
  for (const name in env) {
    if (env[name] === undefined) continue;
    const label = `options.env['${name}']`;
    pairs.push(`${checkText(label, name)}=${checkText(label, `${env[name]}`)}`);
  }
  return pairs;
}

function checkOptions(options) {
  for (const name of ['detached', 'windowsHide', 'windowsVerbatimArguments']) {
    if (options[name] != null) errors.requireBoolean(`options.${name}`, options[name]);
  }
  for (const name of ['uid', 'gid']) {
    if (options[name] == null) continue;
    errors.requireInteger(`options.${name}`, options[name], -(2 ** 31), 2 ** 31 - 1);
  }
  const { shell, argv0 } = options;
  if (shell != null && typeof shell !== 'boolean' && typeof shell !== 'string') {
    throw errors.invalidType('options.shell', 'one of type boolean or string', shell);
  }
  checkText('options.shell', shell);
  if (argv0 != null) checkText('options.argv0', errors.requireString('options.argv0', argv0));
}

function throughShell(shell, words) {
  if (words.length > 1 && !hasWarnedOfShell) {
    hasWarnedOfShell = true;
    const risk = 'With the shell option, arguments are joined without escaping, which is unsafe.';
    process.emitWarning(risk, 'DeprecationWarning', 'DEP0190');
  }
  return [shell === true ? '/bin/sh' : shell, '-c', words.join(' ')];
}

/** The options, with the `file`, `args` and `envPairs` that `ChildProcess.spawn` takes. */
function describeCommand(file, args, given = {}) {
  if (checkText('file', errors.requireString('file', file)) === '') {
    throw errors.invalidValue('file', file, 'cannot be empty');
  }
  if (args != null && !Array.isArray(args)) {
    if (typeof args !== 'object') throw errors.invalidType('args', 'of type object', args);
    return describeCommand(file, [], args);
  }
  const texts = Array.from(args ?? [], (argument, i) => checkText(`args[${i}]`, `${argument}`));
  const options = { __proto__: null, ...errors.requireObject('options', given) };
  const cwd = options.cwd == null ? undefined : toPath('options.cwd', options.cwd);
  checkOptions(options);
  const words = options.shell ? throughShell(options.shell, [file, ...texts]) : [file, ...texts];
  return Object.assign(options, {
    file: words[0],
    args: words.with(0, options.argv0 ?? words[0]),
    cwd,
    envPairs: pairsOf(options.env || process.env),
  });
}

function readLimits({ timeout, maxBuffer }) {
  if (timeout != null) errors.requireInteger('timeout', timeout, 0);
  if (maxBuffer != null && !(errors.requireNumber('options.maxBuffer', maxBuffer) >= 0)) {
    throw errors.outOfRange('options.maxBuffer', 'a positive number', maxBuffer);
  }
  return { timeout: timeout ?? 0, maxBuffer: maxBuffer ?? Infinity };
}

function readKillSignal(signal) {
  const SIGTERM = 15;
  if (signal == null) return SIGTERM;
  if (typeof signal !== 'string' && typeof signal !== 'number') {
    throw errors.invalidType('options.killSignal', 'one of type string or number', signal);
  }
  return require('internal/process/signals').signalNumber(signal);
}

module.exports = { checkText, describeCommand, readKillSignal, readLimits, toPath };
