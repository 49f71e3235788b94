// Tries a socket's addresses in turn, until one connects. Each but the last has a time limit.
'use strict';

const { setImmediate, setTimeout, clearTimeout } = require('timers');
const { addressError, blocked, statusNamed } = require('internal/net/errors');
const { UNIX, anyAddress, bind } = require('internal/net/handles');
const { LINK, configure, startReading, touch } = require('internal/net/link');
const spans = require('internal/perf/spans');

class Dialler {
  #socket;
  #handle;
  #target;
  #untried = [];
  #failures = [];
  #isOneOfMany = false;
  #timer = null;
  #span = spans.begin('net');

  /** Whether the handle came with a socket, which is then not to be replaced. */
  #isOpen;

  isOver = false;

  constructor(socket, target) {
    this.#socket = socket;
    this.#handle = socket._handle;
    this.#target = target;
    this.#isOpen = this.#handle.family !== undefined;
    socket[LINK].dialler?.cancel();
    socket[LINK].dialler = this;
    socket.connecting = true;
    this.#handle.adoptContext();
  }

  start(addresses) {
    if (this.isOver) return;
    const { family } = this.#handle;
    const suitable = addresses.filter((each) => each.family === family);
    this.#untried = this.#isOpen ? [suitable[0] ?? addresses[0]] : addresses;
    this.#isOneOfMany = this.#untried.length > 1;
    if (this.#isOneOfMany) this.#socket.autoSelectFamilyAttemptedAddresses = [];
    this.#tryNext();
  }

  cancel() {
    this.isOver = true;
    clearTimeout(this.#timer);
    if (this.#socket[LINK].dialler === this) this.#socket[LINK].dialler = null;
  }

  fail(error) {
    if (this.isOver) return;
    this.cancel();
    this.#socket.destroy(error);
  }

  #tryNext() {
    if (this.isOver) return;
    if (this.#untried.length === 0) return this.fail(this.#summary());
    const place = this.#untried.shift();
    const { address, family } = place;
    const socket = this.#socket;
    const { port, patience } = this.#target;
    if (family !== UNIX) {
      if (socket[LINK].blockList?.check(address, `ipv${family}`)) {
        return this.#moveOn(blocked(address));
      }
      socket.emit('connectionAttempt', address, port, family);
      if (this.isOver) return;
      if (this.#isOneOfMany) socket.autoSelectFamilyAttemptedAddresses.push(`${address}:${port}`);
    }
    const failure = this.#dial(place);
    if (failure && family === UNIX) setImmediate(() => this.fail(failure));
    else if (failure) this.#attemptFailed(place, failure);
    else if (this.#untried.length > 0) this.#timer = setTimeout(() => this.#late(place), patience);
  }

  /** Returns an error if it fails at once. */
  #dial(place) {
    const { address, family } = place;
    const { port, localAddress, localPort } = this.#target;
    const handle = this.#handle;
    let status = this.#isOpen ? 0 : handle.open(family);
    if (status === 0 && (localAddress || localPort)) {
      const local = { address: localAddress || anyAddress(family), port: localPort };
      status = bind(handle, { ...local, reuseAddr: true });
      if (status < 0) return addressError(status, 'bind', local.address, local.port);
    }
    handle.onconnect = (outcome) => this.#answered(place, outcome);
    status ||= handle.connect(address, port);
    if (status === 0) return null;
    const own = handle.address();
    const remark = own ? ` - Local (${own.address}:${own.port})` : '';
    return addressError(status, 'connect', address, port, remark);
  }

  /** A loop that was busy may not yet have seen a connection that is there, so it polls first. */
  #late(place) {
    const timer = this.#timer;
    setImmediate(() => {
      if (this.isOver || this.#timer !== timer) return;
      const { port } = this.#target;
      const status = statusNamed('ETIMEDOUT');
      this.#socket.emit('connectionAttemptTimeout', place.address, port, place.family);
      this.#moveOn(addressError(status, 'connect', place.address, port));
    });
  }

  #answered(place, status) {
    if (this.isOver) return;
    clearTimeout(this.#timer);
    this.#timer = null;
    const { port } = this.#target;
    if (status < 0) {
      this.#attemptFailed(place, addressError(status, 'connect', place.address, port));
      return;
    }
    const socket = this.#socket;
    const link = socket[LINK];
    this.cancel();
    socket.connecting = false;
    link.isSuspended = false;
    touch(socket);
    configure(socket, this.#handle);
    if (place.family !== UNIX) this.#span?.end('connect', { host: place.address, port });
    socket.emit('connect');
    socket.emit('ready');
    if (link.wantsInput) startReading(socket);
    else if (!socket.isPaused()) socket.read(0);
  }

  #attemptFailed({ address, family }, error) {
    this.#socket.emit('connectionAttemptFailed', address, this.#target.port, family, error);
    this.#moveOn(error);
  }

  #moveOn(error) {
    this.#handle.onconnect = null;
    this.#failures.push(error);
    this.#tryNext();
  }

  #summary() {
    const [first] = this.#failures;
    if (!this.#isOneOfMany) return first;
    return Object.assign(new AggregateError(this.#failures), { code: first.code });
  }
}

module.exports = Dialler;
