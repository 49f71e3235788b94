// node:cluster: copies of a program that share their servers' ports.
'use strict';

const EventEmitter = require('events');
const role = require('internal/cluster/role');
const Worker = require('internal/cluster/worker');

const isWorker = role.workerId !== undefined;
const cluster = new EventEmitter();

module.exports = Object.assign(cluster, {
  isWorker,
  isMaster: !isWorker,
  isPrimary: !isWorker,
  Worker,
});

require(isWorker ? 'internal/cluster/member' : 'internal/cluster/primary')(cluster);
