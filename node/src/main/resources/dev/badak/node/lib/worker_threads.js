// node:worker_threads, as the main thread sees it. Starting another thread is not supported.
'use strict';

const { declareMissing } = require('internal/missing');

const environmentData = new Map();

Object.assign(exports, {
  isInternalThread: false,
  isMainThread: true,
  parentPort: null,
  resourceLimits: {},
  threadId: 0,
  threadName: '',
  workerData: null,
  SHARE_ENV: Symbol.for('nodejs.worker_threads.SHARE_ENV'),

  getEnvironmentData(key) {
    return environmentData.get(key);
  },

  setEnvironmentData(key, value) {
    if (value === undefined) environmentData.delete(key);
    else environmentData.set(key, value);
  },
});

declareMissing(exports, 'worker_threads', 'moveMessagePortToContext postMessageToThread', {
  Worker: () => require('events'),
});
