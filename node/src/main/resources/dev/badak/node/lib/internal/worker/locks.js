// The Web Locks API, over the table of locks that all threads share.
'use strict';

const errors = require('binding/errors');
const ports = require('binding/port');
const thread = require('binding/thread');
const { onAbort, requireSignal } = require('internal/abort');
const { DOMException } = require('internal/web/dom-exception');
const { brand, defineInterface, illegalConstructor, toDictionary } =
  require('internal/web/interface');
const process = require('process');

const granted = brand('Lock');
const managers = brand('LockManager');

class Lock {
  constructor() {
    throw illegalConstructor();
  }

  get name() {
    return granted.of(this).name;
  }

  get mode() {
    return granted.of(this).mode;
  }
}
defineInterface(Lock, (lock) => granted.of(lock));

function check(name, { ifAvailable, mode, signal, steal }) {
  if (mode !== 'exclusive' && mode !== 'shared') {
    throw errors.invalidValue('options.mode', mode, "must be 'exclusive' or 'shared'");
  }
  requireSignal('options.signal', signal)?.throwIfAborted();
  const problem =
    (name.startsWith('-') && "A lock's name cannot start with a hyphen") ||
    (steal && ifAvailable && 'steal cannot be used with ifAvailable') ||
    (steal && mode === 'shared' && 'A shared lock cannot be stolen') ||
    (signal && (steal || ifAvailable) && 'signal cannot be used with steal or ifAvailable');
  if (problem) throw new DOMException(problem, 'NotSupportedError');
}

function claim(name, { ifAvailable, mode, signal, steal }, callback) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const manner = steal ? 'STEAL' : ifAvailable ? 'GIVE_UP' : 'WAIT';
  const [port, waitsForOthers] = thread.requestLock(name, mode === 'shared', manner);
  const finishing = (settle) => (outcome) => {
    ports.close(port);
    settle(outcome);
  };
  const stopWatching = signal && onAbort(signal, () => finishing(reject)(signal.reason));
  ports.listen(port, (event, news) => {
    if (event !== 'message') return;
    if (news === 'stolen') return reject(new DOMException('The lock was stolen', 'AbortError'));
    stopWatching?.();
    ports.setRef(port, false);
    const lock =
      news === 'granted' ? granted.attach(Object.create(Lock.prototype), { name, mode }) : null;
    Promise.try(callback, lock).then(finishing(resolve), finishing(reject));
  });
  ports.setStarted(port, true);
  ports.setRef(port, waitsForOthers);
  return promise;
}

function list(areHeld) {
  return thread.listLocks(areHeld).map(([name, isShared, threadId]) => ({
    name,
    mode: isShared ? 'shared' : 'exclusive',
    clientId: `node-${process.pid}-${threadId}`,
  }));
}

class LockManager {
  constructor() {
    throw illegalConstructor();
  }

  async request(name, options, callback = undefined) {
    managers.of(this);
    if (callback === undefined) [options, callback] = [undefined, options];
    errors.requireFunction('callback', callback);
    const { ifAvailable, mode = 'exclusive', signal, steal } = toDictionary('options', options);
    const terms = { ifAvailable, mode: `${mode}`, signal, steal };
    const text = `${name}`;
    check(text, terms);
    return claim(text, terms, callback);
  }

  async query() {
    managers.of(this);
    return { held: list(true), pending: list(false) };
  }
}
defineInterface(LockManager);

module.exports = { locks: managers.attach(Object.create(LockManager.prototype), {}) };
