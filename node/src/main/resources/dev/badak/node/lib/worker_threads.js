// node:worker_threads, as the main thread sees it. Starting another thread is not supported.
'use strict';

const { typeError } = require('binding/errors');
const { defineLazy } = require('binding/lazy');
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

  markAsUncloneable: (value) => require('binding/clone').markAsUncloneable(value),
  markAsUntransferable: (value) => require('binding/clone').markAsUntransferable(value),
  isMarkedAsUntransferable: (value) => require('binding/clone').isUntransferable(value),

  receiveMessageOnPort(port) {
    const state =
      require('internal/messaging/event').ports.find(port) ??
      require('internal/messaging/broadcast').channels.find(port);
    if (!state) {
      throw typeError('ERR_INVALID_ARG_TYPE', 'The "port" argument must be a MessagePort instance');
    }
    const message = state.end?.take();
    return message && { message: message.data };
  },
});

for (const name of ['MessageChannel', 'MessagePort']) {
  defineLazy(exports, name, () => require('internal/messaging/port')[name]);
}
defineLazy(
  exports,
  'BroadcastChannel',
  () => require('internal/messaging/broadcast').BroadcastChannel,
);

declareMissing(exports, 'worker_threads', 'moveMessagePortToContext postMessageToThread', {
  Worker: () => require('events'),
});
