// node:worker_threads. Many programs only ask which thread they are on, so the rest loads at first
// use.
'use strict';

const { typeError } = require('binding/errors');
const { defineLazy } = require('binding/lazy');
const thread = require('binding/thread');
const { SHARE_ENV, describeLimits, inheritance } = require('internal/worker/inheritance');

Object.assign(exports, {
  isInternalThread: false,
  isMainThread: !thread.isWorker,
  threadId: thread.id,
  threadName: thread.name,
  SHARE_ENV,

  getEnvironmentData(key) {
    return inheritance().environmentData.get(key);
  },

  setEnvironmentData(key, value) {
    const { environmentData } = inheritance();
    if (value === undefined) environmentData.delete(key);
    else environmentData.set(key, value);
  },

  markAsUncloneable: (value) => require('binding/clone').markAsUncloneable(value),
  markAsUntransferable: (value) => require('binding/clone').markAsUntransferable(value),
  isMarkedAsUntransferable: (value) => require('binding/clone').isUntransferable(value),

  receiveMessageOnPort(port) {
    const handle =
      require('internal/messaging/event').ports.find(port) ??
      require('internal/messaging/broadcast').channels.find(port)?.handle;
    if (!handle) {
      throw typeError('ERR_INVALID_ARG_TYPE', 'The "port" argument must be a MessagePort instance');
    }
    return require('binding/port').take(handle);
  },

  moveMessagePortToContext(port, context) {
    return require('internal/messaging/context-port').moveToContext(port, context);
  },

  postMessageToThread(threadId, value, transferList, timeout) {
    return require('internal/worker/direct').send(threadId, value, transferList, timeout);
  },
});

for (const [name, part] of [
  ['MessageChannel', 'internal/messaging/port'],
  ['MessagePort', 'internal/messaging/port'],
  ['BroadcastChannel', 'internal/messaging/broadcast'],
  ['Worker', 'internal/worker/worker'],
  ['locks', 'internal/worker/locks'],
]) {
  defineLazy(exports, name, () => require(part)[name]);
}

defineLazy(exports, 'workerData', () => inheritance().workerData);
defineLazy(exports, 'resourceLimits', () =>
  thread.isWorker ? describeLimits(thread.stackSizeMb) : {});
defineLazy(exports, 'parentPort', () =>
  thread.isWorker ? require('internal/messaging/port').createPort(thread.openMessages()) : null);
