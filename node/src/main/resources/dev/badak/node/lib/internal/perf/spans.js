// Times the runtime's own operations, at no cost until an observer asks for their type of entry.
'use strict';

/** The types that have ever been observed. */
const wanted = new Set();

/** Undefined if nothing would hear of it. */
function begin(entryType) {
  if (!wanted.has(entryType)) return undefined;
  const { now } = require('binding/performance');
  const startTime = now();
  return {
    end(name, detail) {
      const { PerformanceNodeEntry, createEntry } = require('internal/perf/entry');
      const fields = { name, entryType, startTime, duration: now() - startTime, detail };
      require('internal/perf/timeline').announce(createEntry(PerformanceNodeEntry, fields));
    },
  };
}

module.exports = { begin, wanted };
