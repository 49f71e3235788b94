// Marks and measures: https://w3c.github.io/user-timing/
'use strict';

const errors = require('binding/errors');
const { now } = require('binding/performance');
const { PERMIT, PerformanceEntry, createEntry, defineEntry } = require('internal/perf/entry');
const { markTimes, record } = require('internal/perf/timeline');
const { requireArguments, toDictionary } = require('internal/web/interface');

const MILESTONES = [
  'nodeStart',
  'v8Start',
  'environment',
  'loopStart',
  'loopExit',
  'bootstrapComplete',
];

function requireTime(name, time) {
  if (errors.requireNumber(name, time) < 0) {
    throw errors.typeError('ERR_PERFORMANCE_INVALID_TIMESTAMP', `${time} is not a valid timestamp`);
  }
  return time;
}

const copyOf = (detail) =>
  detail === undefined || detail === null ? null : structuredClone(detail);

class PerformanceMark extends PerformanceEntry {
  constructor(name, options = undefined) {
    requireArguments(arguments.length, 'name');
    const text = `${name}`;
    if (MILESTONES.includes(text)) throw errors.invalidValue('name', text);
    const { startTime, detail } = toDictionary('options', options);
    super(PERMIT, {
      name: text,
      entryType: 'mark',
      startTime: requireTime('startTime', startTime ?? now()),
      duration: 0,
      detail: copyOf(detail),
    });
    markTimes.set(text, this.startTime);
  }
}
defineEntry(PerformanceMark, ['detail']);

class PerformanceMeasure extends PerformanceEntry {}
defineEntry(PerformanceMeasure, ['detail']);

/** Takes a time, or the name of a mark or milestone. */
function timeOf(point) {
  if (point === undefined) return undefined;
  if (typeof point === 'number') return requireTime('mark', point);
  const name = `${point}`;
  if (MILESTONES.includes(name)) return require('internal/perf/loop').nodeTiming[name];
  if (markTimes.has(name)) return markTimes.get(name);
  throw new DOMException(`The "${name}" performance mark has not been set`, 'SyntaxError');
}

function boundsOf(startOrOptions, endMark) {
  if (typeof startOrOptions !== 'object' || startOrOptions === null) {
    return { start: timeOf(startOrOptions ?? undefined), end: timeOf(endMark) };
  }
  const { start, end, duration } = startOrOptions;
  if (start === undefined && end === undefined) return { end: timeOf(endMark) };
  const invalid = (message) => errors.typeError('ERR_PERFORMANCE_MEASURE_INVALID_OPTIONS', message);
  if (endMark !== undefined) throw invalid('endMark must not be specified');
  if (start !== undefined && end !== undefined && duration !== undefined) {
    throw invalid('Must not have options.start, options.end, and options.duration specified');
  }
  if (duration === undefined) return { start: timeOf(start), end: timeOf(end) };
  const length = timeOf(duration);
  return start === undefined
    ? { start: timeOf(end) - length, end: timeOf(end) }
    : { start: timeOf(start), end: timeOf(start) + length };
}

module.exports = {
  PerformanceMark,
  PerformanceMeasure,

  mark(name, options = undefined) {
    requireArguments(arguments.length, 'name');
    return record(new PerformanceMark(name, options));
  },

  measure(name, startOrOptions = undefined, endMark = undefined) {
    requireArguments(arguments.length, 'name');
    errors.requireString('name', name);
    const { start = 0, end = now() } = boundsOf(startOrOptions, endMark);
    const times = { startTime: start, duration: end - start };
    const detail = copyOf(startOrOptions?.detail);
    return record(
      createEntry(PerformanceMeasure, { name, entryType: 'measure', ...times, detail }),
    );
  },
};
