// When the event loop started, and how much of its time it has spent waiting.
'use strict';

const { loopTimes, now } = require('binding/performance');
const { PerformanceEntry, createEntry } = require('internal/perf/entry');

// The clock starts when the engine is ready, so the earlier milestones are all zero.
const timing = {
  name: 'node',
  entryType: 'node',
  startTime: 0,
  get duration() {
    return now();
  },
  nodeStart: 0,
  v8Start: 0,
  bootstrapComplete: 0,
  environment: 0,
  get loopStart() {
    return loopTimes().start;
  },
  get loopExit() {
    return loopTimes().exit;
  },
  get idleTime() {
    return loopTimes().idle;
  },
};

class PerformanceNodeTiming extends PerformanceEntry {}

const nodeTiming = createEntry(PerformanceNodeTiming, timing);
Object.defineProperties(nodeTiming, Object.getOwnPropertyDescriptors(timing));

/** `loop` has the times of any thread's loop, and is undefined if that is not running. */
function utilizationOf(loop, first, second) {
  if (!(loop?.start >= 0)) return { idle: 0, active: 0, utilization: 0 };
  const later = second ? first : { idle: loop.idle, active: now() - loop.start - loop.idle };
  const earlier = second ?? first ?? { idle: 0, active: 0 };
  const idle = later.idle - earlier.idle;
  const active = later.active - earlier.active;
  return { idle, active, utilization: active / (idle + active) };
}

function eventLoopUtilization(first, second) {
  return utilizationOf(loopTimes(), first, second);
}

module.exports = { eventLoopUtilization, nodeTiming, utilizationOf };
