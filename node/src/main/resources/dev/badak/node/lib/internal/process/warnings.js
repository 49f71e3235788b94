// `process.emitWarning`, and how a warning is printed.
'use strict';

const { invalidType, requireString } = require('binding/errors');
const flags = require('binding/flags');
const { writeErrorAsScript } = require('binding/system');
const process = require('process');

let hasGivenHint = false;

/** The forms are (options), (type, code, below) and that with `below` in an earlier place. */
function readOptions(rest) {
  const [first] = rest;
  if (typeof first === 'object' && first !== null && !Array.isArray(first)) {
    const detail = typeof first.detail === 'string' ? first.detail : undefined;
    return { type: first.type || undefined, code: first.code, below: first.ctor, detail };
  }
  const end = rest.findIndex((argument) => typeof argument === 'function');
  const [type, code] = end < 0 ? rest : rest.slice(0, end);
  return { type, code, below: rest[end] };
}

function emitWarning(message, ...rest) {
  const { type, code, below, detail } = readOptions(rest);
  if (type !== undefined) requireString('type', type);
  if (code !== undefined) requireString('code', code);
  let warning = message;
  if (typeof message === 'string') {
    warning = new Error(message);
    warning.name = type || 'Warning';
    if (code !== undefined) warning.code = code;
    if (detail !== undefined) warning.detail = detail;
    Error.captureStackTrace(warning, below || emitWarning);
  } else if (!(message instanceof Error)) {
    throw invalidType('warning', 'of type string or an instance of Error', message);
  }
  const isDeprecation = warning.name === 'DeprecationWarning';
  if (isDeprecation && process.noDeprecation) return;
  const mustThrow = isDeprecation && process.throwDeprecation;
  process.nextTick(() => {
    if (mustThrow) throw warning;
    process.emit('warning', warning);
  });
}

function isSilenced({ name, code }) {
  return (
    !flags['--warnings'] ||
    process.env.NODE_NO_WARNINGS === '1' ||
    (name === 'DeprecationWarning' && process.noDeprecation) ||
    flags['--disable-warning'].some((disabled) => disabled === name || disabled === code)
  );
}

function summaryOf(warning) {
  try {
    return `${warning.toString()}`;
  } catch {
    return Error.prototype.toString.call(warning);
  }
}

function print(warning) {
  if (!(warning instanceof Error) || isSilenced(warning)) return;
  const isDeprecation = warning.name === 'DeprecationWarning';
  const isTraced = process.traceProcessWarnings || (isDeprecation && process.traceDeprecation);
  // Tools find warnings in a log by this prefix.
  let text = `(node:${process.pid}) ${warning.code ? `[${warning.code}] ` : ''}`;
  text += `${(isTraced && warning.stack) || summaryOf(warning)}\n`;
  if (typeof warning.detail === 'string') text += `${warning.detail}\n`;
  if (!isTraced && !hasGivenHint) {
    const flag = isDeprecation ? '--trace-deprecation' : '--trace-warnings';
    text += `(Use \`badak ${flag} ...\` to show where the warning was created)\n`;
    hasGivenHint = true;
  }
  if (!appendToLog(text)) writeErrorAsScript(text);
}

function appendToLog(text) {
  const file = flags['--redirect-warnings'].at(-1) || process.env.NODE_REDIRECT_WARNINGS;
  try {
    if (file) require('fs').appendFileSync(file, text);
    return Boolean(file);
  } catch {
    return false;
  }
}

function traceExit(code) {
  const { id } = require('binding/thread');
  const who = id === 0 ? process.pid : `${process.pid}, thread:${id}`;
  const trace = { name: `(node:${who}) WARNING`, message: `Exited the environment with code ${code}` };
  Error.captureStackTrace(trace, traceExit);
  process._rawDebug('%s', trace.stack);
}

module.exports = { emitWarning, print, traceExit };
