// timerify(), which times each call of a function.
'use strict';

const errors = require('binding/errors');
const { now } = require('binding/performance');
const { PerformanceNodeEntry, createEntry } = require('internal/perf/entry');
const { announce } = require('internal/perf/timeline');

function timerify(fn, options = {}) {
  errors.requireFunction('fn', fn);
  const { histogram } = errors.requireObject('options', options);
  if (histogram !== undefined) {
    require('internal/perf/histogram').requireRecordable('options.histogram', histogram);
  }

  function finish(startTime, args) {
    const duration = now() - startTime;
    histogram?.record(Math.max(Math.ceil(duration * 1e6), 1));
    const fields = { name: fn.name, entryType: 'function', startTime, duration, detail: args };
    announce(Object.assign(createEntry(PerformanceNodeEntry, fields), args));
  }

  function timerified(...args) {
    const start = now();
    const result = new.target ? Reflect.construct(fn, args) : Reflect.apply(fn, this, args);
    if (!new.target && typeof result?.finally === 'function') {
      return result.finally(() => finish(start, args));
    }
    finish(start, args);
    return result;
  }

  return Object.defineProperties(timerified, {
    length: { value: fn.length, enumerable: true },
    name: { value: `timerified ${fn.name}`, enumerable: true },
  });
}

module.exports = { timerify };
