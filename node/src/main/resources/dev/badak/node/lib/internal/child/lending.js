// A server's connections that other processes hold. They still count in `getConnections`, and the
// server's `close` waits for them. An owner is a `ChildProcess`, or `process` in a child.
'use strict';

const process = require('process');

/** The name by which other processes know each server. */
const keys = new WeakMap();
let lastKey = 0;

/** For each owner, the sets of sockets that came from it, by their server's key. */
const borrowed = new WeakMap();

const ignore = () => {};

/** The server's view of one process. */
class Borrower {
  #key;

  constructor(server, owner) {
    this.#key = keys.get(server);
    this.owner = owner;
    owner.once('disconnect', () => server._workers.splice(server._workers.indexOf(this), 1));
  }

  /** Gives the answer, or nothing if the process has gone. */
  #ask(cmd, answerCmd) {
    const { owner } = this;
    const key = this.#key;
    if (!owner.connected) return Promise.resolve();
    return new Promise((resolve) => {
      const finish = (answer) => {
        owner.off('internalMessage', listener).off('disconnect', finish);
        resolve(answer);
      };
      const listener = (answer) => answer.cmd === answerCmd && answer.key === key && finish(answer);
      owner.on('internalMessage', listener).on('disconnect', finish).send({ cmd, key }, ignore);
    });
  }

  async count() {
    return (await this.#ask('NODE_SOCKET_GET_COUNT', 'NODE_SOCKET_COUNT'))?.count ?? 0;
  }

  drained() {
    return this.#ask('NODE_SOCKET_NOTIFY_CLOSE', 'NODE_SOCKET_ALL_CLOSED');
  }
}

/** Gives the server's key. */
function lend(server, owner) {
  keys.getOrInsertComputed(server, () => `${process.pid}:${++lastKey}`);
  if (!server._workers.some((borrower) => borrower.owner === owner)) {
    server._workers.push(new Borrower(server, owner));
  }
  return keys.get(server);
}

/** The sockets that this process holds for one server. */
class Holding {
  #owner;
  #key;
  #count = 0;
  #isAwaited = false;

  constructor(owner, key) {
    this.#owner = owner;
    this.#key = key;
    owner.on('internalMessage', (question) => question.key === key && this.#answer(question.cmd));
  }

  add(socket) {
    this.#count++;
    socket.once('close', () => {
      this.#count--;
      this.#reportIfDrained();
    });
  }

  #answer(cmd) {
    if (cmd === 'NODE_SOCKET_GET_COUNT') {
      this.#say({ cmd: 'NODE_SOCKET_COUNT', count: this.#count });
    }
    this.#isAwaited ||= cmd === 'NODE_SOCKET_NOTIFY_CLOSE';
    this.#reportIfDrained();
  }

  #reportIfDrained() {
    if (!this.#isAwaited || this.#count > 0) return;
    this.#isAwaited = false;
    this.#say({ cmd: 'NODE_SOCKET_ALL_CLOSED' });
  }

  #say(message) {
    this.#owner.send({ ...message, key: this.#key }, ignore);
  }
}

function borrow(socket, key, owner) {
  const holdings = borrowed.getOrInsertComputed(owner, () => new Map());
  holdings.getOrInsertComputed(key, () => new Holding(owner, key)).add(socket);
}

module.exports = { borrow, lend };
