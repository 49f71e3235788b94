// `ChildProcess`.
'use strict';

const EventEmitter = require('events');
const binding = require('binding/child');
const errors = require('binding/errors');
const { systemError } = require('binding/io');
const process = require('process');
const { readSlots, spawnError } = require('internal/child/stdio');

/** The failures to start that come as an event. The others are thrown. */
const EXPECTED_FAILURES = ['EACCES', 'EAGAIN', 'EMFILE', 'ENFILE', 'ENOENT'];

const signals = () => require('internal/process/signals');

function readSerialization(serialization) {
  if ([undefined, 'json', 'advanced'].includes(serialization)) return serialization ?? 'json';
  const choices = "must be one of: undefined, 'json', 'advanced'";
  throw errors.invalidValue('options.serialization', serialization, choices);
}

/** Sockets that a child was given, whose input is not ours to drain. */
const lentSockets = new WeakSet();

class ChildProcess extends EventEmitter {
  /** The process, its outputs and its channel: `close` comes when all have ended. */
  #unfinished = 1;

  connected = false;
  signalCode = null;
  exitCode = null;
  killed = false;
  spawnfile = null;
  _handle = null;

  spawn(options) {
    const slots = readSlots(errors.requireObject('options', options).stdio || 'pipe');
    const serialization = readSerialization(options.serialization);
    const envPairs = [...errors.requireArray('options.envPairs', options.envPairs ?? [])];
    const file = (this.spawnfile = errors.requireString('options.file', options.file));
    const args = (this.spawnargs = errors.requireArray('options.args', options.args ?? []));
    const channelFd = slots.findIndex((slot) => slot.isChannel);
    if (channelFd >= 0) {
      envPairs.push(`NODE_CHANNEL_FD=${channelFd}`);
      envPairs.push(`NODE_CHANNEL_SERIALIZATION_MODE=${serialization}`);
    }
    const descriptors = slots.map((slot) => slot.fd);
    const request = { ...options, args: args.length > 0 ? args : [file], envPairs, descriptors };
    const { pid, pipes, handle } = binding.spawn(request, (code, signal) => {
      this.#ended(signal ? null : code, signal ? (signals().signalName(signal) ?? null) : null);
    });
    if (handle) {
      this._handle = Object.assign(handle, { owner: this });
      this.pid = pid;
      process.nextTick(() => this.emit('spawn'));
    } else if (EXPECTED_FAILURES.includes(systemError(pid, 'spawn').code)) {
      process.nextTick(() => this.#ended(pid, null, spawnError(pid, 'spawn', request)));
    } else {
      for (const pipe of pipes) pipe?.close();
      throw systemError(pid, 'spawn');
    }
    this.stdio = slots.map((slot, fd) => this.#connect(slot, fd, pipes[fd], serialization));
    [this.stdin, this.stdout, this.stderr] = this.stdio;
    return Math.min(pid, 0);
  }

  /** The stream for a slot, or null. */
  #connect(slot, index, handle, serialization) {
    if (slot.socket?.readable) {
      lentSockets.add(slot.socket);
      require('internal/net/socket').suspend(slot.socket.pause());
    }
    if (!handle) return null;
    if (index > 0 || slot.isChannel) this.#unfinished++;
    if (slot.isChannel) {
      const Channel = require('internal/child/channel');
      new Channel(this, handle, serialization, () => this.#partEnded());
      return null;
    }
    const socket = new (require('internal/net/socket').Socket)({ handle, readable: index > 0 });
    if (index > 0) socket.on('close', () => this.#partEnded());
    if (!slot.relay) return socket;
    socket.on('data', (chunk) => process[slot.relay].write(chunk));
    return null;
  }

  #ended(code, signal, error) {
    this.exitCode = code;
    this.signalCode = signal;
    this._handle = null;
    this.stdin?.destroy();
    if (error) this.emit('error', error);
    else this.emit('exit', code, signal);
    // Output that nobody has begun to read would hold `close` back for ever.
    process.nextTick(() => {
      for (const stream of this.stdio) {
        if (stream?.readable && !lentSockets.has(stream)) stream.resume();
      }
    });
    this.#partEnded();
  }

  #partEnded() {
    if (--this.#unfinished === 0) this.emit('close', this.exitCode, this.signalCode);
  }

  kill(signal = 'SIGTERM') {
    const number = signal === 0 ? 0 : signals().signalNumber(signal);
    const status = this._handle?.kill(number);
    if (status === 0) this.killed = true;
    const error = status < 0 ? systemError(status, 'kill') : null;
    if (error && error.code !== 'ESRCH') this.emit('error', error);
    return status === 0;
  }

  ref() {
    this._handle?.ref();
  }

  unref() {
    this._handle?.unref();
  }

  [Symbol.dispose]() {
    if (!this.killed) this.kill();
  }
}

module.exports = ChildProcess;
