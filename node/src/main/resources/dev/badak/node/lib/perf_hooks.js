// node:perf_hooks. Most programs want only `performance`, so the rest loads when it is read.
'use strict';

const { defineLazy } = require('binding/lazy');

const SOURCES = {
  target: ['Performance'],
  entry: ['PerformanceEntry'],
  marks: ['PerformanceMark', 'PerformanceMeasure'],
  observer: ['PerformanceObserver', 'PerformanceObserverEntryList'],
  resources: ['PerformanceResourceTiming'],
  loop: ['eventLoopUtilization'],
  timerify: ['timerify'],
  histogram: ['createHistogram', 'monitorEventLoopDelay'],
};

for (const [file, names] of Object.entries(SOURCES)) {
  for (const name of names) defineLazy(exports, name, () => require(`internal/perf/${file}`)[name]);
}

exports.performance = require('binding/performance').performance;

exports.constants = {
  NODE_PERFORMANCE_GC_MAJOR: 4,
  NODE_PERFORMANCE_GC_MINOR: 1,
  NODE_PERFORMANCE_GC_MINOR_MARK_SWEEP: 2,
  NODE_PERFORMANCE_GC_INCREMENTAL: 8,
  NODE_PERFORMANCE_GC_WEAKCB: 16,
  NODE_PERFORMANCE_GC_FLAGS_NO: 0,
  NODE_PERFORMANCE_GC_FLAGS_CONSTRUCT_RETAINED: 2,
  NODE_PERFORMANCE_GC_FLAGS_FORCED: 4,
  NODE_PERFORMANCE_GC_FLAGS_SYNCHRONOUS_PHANTOM_PROCESSING: 8,
  NODE_PERFORMANCE_GC_FLAGS_ALL_AVAILABLE_GARBAGE: 16,
  NODE_PERFORMANCE_GC_FLAGS_ALL_EXTERNAL_MEMORY: 32,
  NODE_PERFORMANCE_GC_FLAGS_SCHEDULE_IDLE: 64,
};
