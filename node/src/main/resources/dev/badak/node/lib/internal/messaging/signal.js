// Transfer of an AbortSignal, which then follows the original through a channel.
'use strict';

const ports = require('binding/port');
const { onAbort, requireSignal } = require('internal/abort');
const { AbortController } = require('internal/web/abort-signal');

const transferable = new WeakSet();

function transferableAbortSignal(signal) {
  transferable.add(requireSignal('signal', signal ?? null));
  return signal;
}

function transferableAbortController() {
  const controller = new AbortController();
  transferable.add(controller.signal);
  return controller;
}

function give(signal) {
  if (signal.aborted) return { reason: signal.reason };
  const [near, far] = ports.createPair();
  const stopWatching = onAbort(signal, () => {
    try {
      ports.send(near, signal.reason);
    } finally {
      ports.close(near);
    }
  });
  ports.listen(near, () => stopWatching());
  return { handle: far };
}

function take({ handle, reason }) {
  const controller = transferableAbortController();
  if (handle === undefined) {
    controller.abort(reason);
  } else {
    ports.listen(handle, (event, value) => event !== 'close' && controller.abort(value));
    ports.setStarted(handle, true);
  }
  return controller.signal;
}

module.exports = { give, take, transferable, transferableAbortController, transferableAbortSignal };
