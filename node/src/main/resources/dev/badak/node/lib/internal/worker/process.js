// How `process` differs in a worker: its streams lead to the parent, and it cannot change what all
// threads share.
'use strict';

const { typeError } = require('binding/errors');
const { defineLazy } = require('binding/lazy');

const FOR_MAIN_THREAD = [
  'abort', 'chdir', 'execve', 'initgroups', 'setegid', 'seteuid', 'setgid', 'setgroups', 'setuid',
];

function refusal(what) {
  return typeError('ERR_WORKER_UNSUPPORTED_OPERATION', `${what} is not supported in workers`);
}

function refuser(what) {
  const refuse = () => {
    throw refusal(what);
  };
  return Object.assign(refuse, { disabled: true });
}

function adapt(process) {
  const defineGetter = (name, get, enumerable) =>
    Object.defineProperty(process, name, { get, enumerable, configurable: true });

  ['stdin', 'stdout', 'stderr'].forEach((name, fd) => {
    defineGetter(name, () => require('internal/worker/streams').ownStream(fd), true);
  });

  const hasChannel = process.env.NODE_CHANNEL_FD !== undefined;
  for (const name of hasChannel ? [...FOR_MAIN_THREAD, 'send', 'disconnect'] : FOR_MAIN_THREAD) {
    defineLazy(process, name, () => refuser(`process.${name}()`));
  }
  for (const name of hasChannel ? ['channel', 'connected'] : []) {
    defineGetter(name, refuser(`process.${name}`), false);
  }

  defineLazy(process, 'umask', () => function umask(mask) {
    if (mask !== undefined) throw refusal('Setting process.umask()');
    return require('binding/system').umask();
  });
}

module.exports = { adapt };
