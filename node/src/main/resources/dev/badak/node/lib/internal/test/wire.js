// How a test file's process sends its events to the runner. Each is a marked line of JSON in its
// standard output, which keeps events in order with whatever the tests print.
'use strict';

const process = require('process');
const { inspect } = require('util');

const VARIABLE = 'BADAK_TEST_EVENTS';
const MARK = '\u001ebadak-test:';
const MAX_DEPTH = 12;

const mapValues = (object, convert) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value)]));

/** Anything but a JSON primitive becomes a pair of its kind and its contents. */
function encode(value, ancestors = []) {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (Number.isFinite(value)) return value;
  if (value === undefined) return ['undefined'];
  if (ancestors.includes(value)) return ['shown', '[Circular]'];
  if (typeof value === 'object' && ancestors.length < MAX_DEPTH) {
    const inner = (each) => encode(each, [...ancestors, value]);
    if (Array.isArray(value)) return ['array', Array.from(value, inner)];
    if (value instanceof Error) {
      const { name, message, stack } = value;
      const hidden = { name, message, stack };
      for (const key of ['cause', 'errors']) if (key in value) hidden[key] = value[key];
      return ['error', mapValues({ ...value }, inner), mapValues(hidden, inner)];
    }
    if ([null, Object.prototype].includes(Object.getPrototypeOf(value))) {
      return ['object', mapValues(value, inner)];
    }
  }
  return ['shown', inspect(value)];
}

function decode(value) {
  if (!Array.isArray(value)) return value;
  const [kind, contents, hidden] = value;
  if (kind === 'array') return contents.map(decode);
  if (kind === 'object') return mapValues(contents, decode);
  if (kind === 'shown') return { [inspect.custom]: () => contents };
  if (kind !== 'error') return undefined;
  const error = Object.assign(new Error(), mapValues(contents, decode));
  for (const [key, each] of Object.entries(hidden)) {
    Object.defineProperty(error, key, { value: decode(each), writable: true, configurable: true });
  }
  return error;
}

/** Undefined unless a runner started this process. */
function sinkToParent() {
  if (!process.env[VARIABLE]) return undefined;
  // The processes that tests start report for themselves.
  delete process.env[VARIABLE];
  const write = process.stdout.write.bind(process.stdout);
  return {
    send: (event) => write(`${MARK}${JSON.stringify(encode(event))}\n`),
    end(success) {
      if (!success) process.exitCode ||= 1;
    },
  };
}

/** Splits a line of a child's output into what the tests printed and any event that follows it. */
function parseLine(line) {
  const at = line.indexOf(MARK);
  if (at >= 0) {
    try {
      return { text: line.slice(0, at), event: decode(JSON.parse(line.slice(at + MARK.length))) };
    } catch {
      // The process died as it wrote this, which its exit status will show.
    }
  }
  return { text: line };
}

module.exports = { childEnvironment: { [VARIABLE]: '1' }, parseLine, sinkToParent };
