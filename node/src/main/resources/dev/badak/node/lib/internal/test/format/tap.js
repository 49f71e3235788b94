// The Test Anything Protocol, version 13, with each result's details in YAML.
'use strict';

const { causeOf } = require('internal/test/failure');
const { inspect, types } = require('util');

const ESCAPES = { '\b': 'b', '\f': 'f', '\t': 't', '\n': 'n', '\r': 'r', '\v': 'v' };

const escape = (text) => `${text}`.replace(/[\\#\b\f\t\n\r\v]/g, (c) => `\\${ESCAPES[c] ?? c}`);
const show = (value) => inspect(value, { breakLength: Infinity });
const block = (key, lines) => [`${key}: |-`, ...lines.map((line) => `  ${line}`)];

/** The lines of one key of a mapping. */
function yaml(key, value, ancestors = []) {
  if (value === undefined) return [];
  if (value === null) return [`${key}: ~`];
  if (typeof value === 'string' && value.includes('\n')) return block(key, value.split(/\r?\n/));
  if (typeof value !== 'object' || inspect.custom in value) return [`${key}: ${show(value)}`];
  if (ancestors.includes(value)) return [`${key}: <Circular>`];
  if (types.isDate(value)) return [`${key}: ${show(value)}`];
  const lines = types.isNativeError(value)
    ? errorLines(value, [...ancestors, value])
    : Object.entries(value).flatMap(([name, each]) => yaml(name, each, [...ancestors, value]));
  return [`${key}:`, ...lines.map((line) => `  ${line}`)];
}

function errorLines(error, ancestors) {
  const cause = causeOf(error);
  const source = cause instanceof Object ? cause : {};
  const { cause: _, code, ...own } = error;
  const fields = { ...own, error: error.message, code: source.code ?? code };
  if (source.name !== 'Error') fields.name = source.name;
  if ('expected' in source && 'actual' in source) {
    Object.assign(fields, {
      expected: source.expected,
      actual: source.actual,
      operator: source.operator,
    });
  }
  const frames = `${source.stack}`.match(/(?<=^ +at ).*/gm);
  return [
    ...Object.entries(fields).flatMap(([key, value]) => yaml(key, value, ancestors)),
    ...(frames ? block('stack', frames) : []),
  ];
}

function resultLines(status, data) {
  const { details, file, line, column } = data;
  let title = `${status} ${data.testNumber}${data.name ? ` - ${escape(data.name)}` : ''}`;
  const directives = { SKIP: data.skip, TODO: data.todo, 'EXPECTED FAILURE': data.expectFailure };
  const [word, reason] = Object.entries(directives).find(([, value]) => value !== undefined) ?? [];
  if (word) title += ` # ${word}${reason === true ? '' : ` ${escape(reason)}`}`;
  const lines = ['---', ...yaml('duration_ms', details.duration_ms), ...yaml('type', details.type)];
  if (details.error) {
    if (file) lines.push(...yaml('location', `${file}:${line}:${column}`));
    lines.push(...errorLines(details.error, []));
  }
  return [title, ...[...lines, '...'].map((each) => `  ${each}`)];
}

function linesOf({ type, data }) {
  switch (type) {
    case 'test:start':
      return [`# Subtest: ${escape(data.name)}`];
    case 'test:pass':
      return resultLines('ok', data);
    case 'test:fail':
      return resultLines('not ok', data);
    case 'test:plan':
      return [`1..${data.count}`];
    case 'test:diagnostic':
    case 'test:log':
      return [`# ${escape(data.message)}`];
    case 'test:stdout':
    case 'test:stderr':
      return (data.message.match(/[^\r\n]+/g) ?? []).map((line) => `# ${escape(line)}`);
    default:
      return [];
  }
}

class Format {
  header = 'TAP version 13\n';

  next(event) {
    const indent = '    '.repeat(Math.max(event.data.nesting ?? 0, 0));
    return linesOf(event).reduce((text, line) => `${text}${indent}${line}\n`, '');
  }

  end() {
    return '';
  }
}

module.exports = { Format };
