// `cluster` in the primary, which starts the workers and follows their lives.
'use strict';

const process = require('process');
const Line = require('internal/cluster/line');
const Worker = require('internal/cluster/worker');

const SCHED_NONE = 1;
const SCHED_RR = 2;

const lines = new WeakMap();
const ports = () => require('internal/cluster/ports');

Object.assign(Worker.prototype, {
  disconnect() {
    this.exitedAfterDisconnect = true;
    lines.get(this)?.tell({ act: 'disconnect' });
    return this;
  },

  destroy(signal = 'SIGTERM') {
    this.process.kill(signal);
  },
});

function announce(cluster, worker, event, ...details) {
  worker.emit(event, ...details);
  cluster.emit(event, worker, ...details);
}

function openLine(cluster, worker, policy) {
  let hasPorts = false;
  const line = new Line(worker.process, {
    __proto__: null,
    online() {
      worker.state = 'online';
      announce(cluster, worker, 'online');
    },
    join(message, handle, reply) {
      hasPorts = true;
      ports().join(line, message, policy === SCHED_RR, reply);
    },
    leave: ({ key }) => ports().leave(line, key),
    listening({ where }) {
      worker.state = 'listening';
      announce(cluster, worker, 'listening', { ...where, address: where.address, fd: where.fd });
    },
    leaving(message, handle, reply) {
      worker.exitedAfterDisconnect = true;
      reply();
    },
  });
  worker.process.once('disconnect', () => hasPorts && ports().leaveAll(line));
  lines.set(worker, line);
}

/** A worker stays listed until it has both disconnected and exited. */
function follow(cluster, worker) {
  const changeTo = (state) => {
    worker.state = state;
    worker.exitedAfterDisconnect = Boolean(worker.exitedAfterDisconnect);
    if (worker.isDead() && !worker.isConnected()) delete cluster.workers[worker.id];
  };
  worker.on('message', (message, handle) => cluster.emit('message', worker, message, handle));
  worker.process.once('disconnect', () => {
    changeTo('disconnected');
    announce(cluster, worker, 'disconnect');
  });
  worker.process.once('exit', (code, signal) => {
    changeTo('dead');
    announce(cluster, worker, 'exit', code, signal);
  });
}

function becomePrimary(cluster) {
  let lastId = 0;
  let policy;

  function setupPrimary(options) {
    const { argv: [, exec, ...args], execArgv } = process;
    const settings = { args, exec, execArgv, silent: false, ...cluster.settings, ...options };
    cluster.settings = settings;
    policy ??= cluster.schedulingPolicy;
    process.nextTick(() => cluster.emit('setup', settings));
  }

  function fork(variables) {
    cluster.setupPrimary();
    const { exec, args, cwd, execArgv, gid, serialization, silent, stdio, uid } = cluster.settings;
    const id = ++lastId;
    const env = { ...process.env, ...variables, NODE_UNIQUE_ID: `${id}` };
    const options = { cwd, env, execArgv, gid, serialization, silent, stdio, uid };
    const worker = new Worker({ id, process: require('child_process').fork(exec, args, options) });
    openLine(cluster, worker, policy);
    follow(cluster, worker);
    cluster.workers[id] = worker;
    process.nextTick(() => cluster.emit('fork', worker));
    return worker;
  }

  function disconnect(callback) {
    const connected = Object.values(cluster.workers).filter((worker) => worker.isConnected());
    let left = connected.length + 1;
    const countDown = () => --left === 0 && typeof callback === 'function' && callback();
    for (const worker of connected) worker.once('disconnect', countDown).disconnect();
    process.nextTick(countDown);
  }

  Object.assign(cluster, {
    workers: {},
    settings: {},
    SCHED_NONE,
    SCHED_RR,
    schedulingPolicy: process.env.NODE_CLUSTER_SCHED_POLICY === 'none' ? SCHED_NONE : SCHED_RR,
    setupPrimary,
    setupMaster: setupPrimary,
    fork,
    disconnect,
  });
}

module.exports = becomePrimary;
