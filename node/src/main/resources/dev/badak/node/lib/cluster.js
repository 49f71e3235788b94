// node:cluster. Every process is a primary, and cannot fork workers.
'use strict';

const EventEmitter = require('events');
const { declareMissing } = require('internal/missing');

module.exports = Object.assign(new EventEmitter(), {
  isWorker: false,
  isMaster: true,
  isPrimary: true,
  workers: {},
  settings: {},
  SCHED_NONE: 1,
  SCHED_RR: 2,
  schedulingPolicy: 2,
});

declareMissing(module.exports, 'cluster', 'disconnect fork setupMaster setupPrimary', {
  Worker: () => EventEmitter,
});
