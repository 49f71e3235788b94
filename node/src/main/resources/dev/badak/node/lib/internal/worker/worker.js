// The class `Worker`. It hears its thread through two ports: one for the script's messages, and
// one for reports of its start, output, errors and end.
'use strict';

const errors = require('binding/errors');
const ports = require('binding/port');
const binding = require('binding/worker');
const { channel } = require('diagnostics_channel');
const EventEmitter = require('events');
const { transfersOf } = require('internal/messaging/transfer-list');
const { describeLimits, inheritance } = require('internal/worker/inheritance');
const { settingsOf } = require('internal/worker/settings');
const { ParentStreams } = require('internal/worker/streams');
const process = require('process');

const creations = channel('worker_threads');

const notRunning = () => errors.error('ERR_WORKER_NOT_RUNNING', 'Worker instance not running');

class Worker extends EventEmitter {
  /** Null once it has exited. */
  #child;
  #messages;
  #settings;
  #streams;

  constructor(filename, options = {}) {
    super();
    this.#settings = settingsOf(filename, options);
    const data = { workerData: options.workerData, environmentData: inheritance().environmentData };
    const child = binding.start(this.#settings, data, transfersOf(options.transferList));
    this.#child = child;
    this.#messages = child.messages;
    this.#streams = new ParentStreams(options, (order) => binding.order(child, order));

    ports.listen(child.reports, (event, report) => {
      if (event === 'message') this.#onReport(report);
      else if (event === 'messageerror') this.emit('error', report);
    });
    ports.setStarted(child.reports, true);
    ports.setRef(child.reports, true);
    ports.listen(child.messages, (event, value) => {
      if (event !== 'close') this.emit(event, value);
    });
    this.on('newListener', (event) => this.#onListeners(event, true));
    this.on('removeListener', (event) => this.#onListeners(event, false));

    this.performance = {
      eventLoopUtilization: (first, second) =>
        require('internal/perf/loop').utilizationOf(binding.loopTimes(child), first, second),
    };
    process.nextTick(() => process.emit('worker', this));
    if (creations.hasSubscribers) creations.publish({ worker: this });
  }

  /** Messages wait for a listener, which keeps the program alive as it does on any port. */
  #onListeners(event, isAdding) {
    if (event !== 'message' || this.listenerCount(event) > 0) return;
    ports.setStarted(this.#messages, isAdding);
    ports.setRef(this.#messages, isAdding);
  }

  #onReport(report) {
    const [kind, value] = report;
    switch (kind) {
      case 'online':
        return this.emit('online');
      case 'error':
      case 'failure':
        this.#emitWaitingMessages();
        return this.emit(
          'error',
          kind === 'error' ? require('internal/worker/errors').revive(value) : value,
        );
      case 'exit':
        return this.#onExit(value);
      default:
        return this.#streams.receive(report);
    }
  }

  #emitWaitingMessages() {
    for (let next; (next = ports.take(this.#messages)) !== undefined; ) {
      this.emit('message', next.message);
    }
  }

  #onExit(code) {
    ports.close(this.#child.reports);
    try {
      this.#emitWaitingMessages();
    } finally {
      ports.close(this.#messages);
      this.#child = null;
      this.#streams.end();
      this.emit('exit', code);
      this.removeAllListeners();
    }
  }

  postMessage(value, transferList = undefined) {
    if (this.#child !== null) ports.send(this.#messages, value, transfersOf(transferList));
  }

  terminate() {
    if (this.#child === null) return Promise.resolve();
    this.ref();
    binding.terminate(this.#child);
    return new Promise((resolve) => this.once('exit', resolve));
  }

  async [Symbol.asyncDispose]() {
    await this.terminate();
  }

  ref() {
    this.#setRef(true);
  }

  unref() {
    this.#setRef(false);
  }

  #setRef(isWanted) {
    if (this.#child === null) return;
    ports.setRef(this.#child.reports, isWanted);
    ports.setRef(this.#messages, isWanted);
  }

  get threadId() {
    return this.#child?.id ?? -1;
  }

  get threadName() {
    return this.#child && this.#settings.name;
  }

  get stdin() {
    return this.#streams.input();
  }

  get stdout() {
    return this.#streams.output(1);
  }

  get stderr() {
    return this.#streams.output(2);
  }

  get resourceLimits() {
    return this.#child === null ? {} : describeLimits(this.#settings.stackSizeMb);
  }

  cpuUsage(previous) {
    const earlier = ['user', 'system'].map((field) => {
      if (!previous) return 0;
      const time = errors.requireObject('prev', previous)[field];
      if (errors.requireNumber(`prev.${field}`, time) >= 0) return time;
      throw errors.outOfRange(`prev.${field}`, '>= 0', time);
    });
    const times = this.#child && binding.processorTimes(this.#child);
    if (!times) return Promise.reject(notRunning());
    const [user, system] = times.map((time, i) => Math.max(0, time - earlier[i]));
    return Promise.resolve({ user, system });
  }

  /** The heap is that of all threads. */
  async getHeapStatistics() {
    if (this.#child === null) throw notRunning();
    return require('v8').getHeapStatistics();
  }

  async getHeapSnapshot() {
    throw errors.unsupported('worker.getHeapSnapshot');
  }

  async startCpuProfile() {
    throw errors.unsupported('worker.startCpuProfile');
  }

  async startHeapProfile() {
    throw errors.unsupported('worker.startHeapProfile');
  }
}

module.exports = { Worker };
