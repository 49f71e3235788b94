// MessageChannel and MessagePort, within one thread. A port's state is its end of the channel,
// which a transfer hands to a new port.
'use strict';

const { typeError } = require('binding/errors');
const { cloneWithTransfers } = require('internal/clone/structured');
const { NodeEventTarget } = require('internal/messaging/emitting-target');
const { ports } = require('internal/messaging/event');
const { Inbox } = require('internal/messaging/inbox');
const { Event } = require('internal/web/event');
const { defineHandlerAttribute, registries } = require('internal/web/event-target');
const { defineInterface, requireArguments } = require('internal/web/interface');
const { setImmediate } = require('timers');

const refusal = (message) => new DOMException(message, 'DataCloneError');

class End extends Inbox {
  /** Undefined once either end has been closed. */
  peer;
}

function createPort(end) {
  const port = Reflect.construct(NodeEventTarget, [], MessagePort);
  const state = { end };
  end.setOwner(ports.attach(port, state));
  let wasListening = false;
  registries.of(port).onChange = () => {
    const isListening = port.listenerCount('message') > 0;
    if (!state.end || isListening === wasListening) return;
    wasListening = isListening;
    end.setRef(isListening);
    if (isListening) end.start();
    else end.isStarted = false;
  };
  return port;
}

/** Parts a port from its end, and returns that. */
function detach(port) {
  const state = ports.of(port);
  const { end } = state;
  state.end = undefined;
  end.isStarted = false;
  end.setRef(false);
  setImmediate(() => registries.of(port).dispatch(new Event('close')));
  return end;
}

function listOf(what, value) {
  try {
    if (Object(value) === value) return [...value];
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw typeError('ERR_INVALID_ARG_TYPE', `Optional ${what} argument must be an iterable`);
}

function transfersOf(given) {
  if (given === undefined || given === null) return [];
  if (Object(given) !== given || Symbol.iterator in given) return listOf('transferList', given);
  return given.transfer === undefined ? [] : listOf('options.transfer', given.transfer);
}

function MessagePort() {
  throw typeError('ERR_CONSTRUCT_CALL_INVALID', 'Illegal constructor');
}

Object.setPrototypeOf(MessagePort, NodeEventTarget);
Object.setPrototypeOf(MessagePort.prototype, NodeEventTarget.prototype);

Object.assign(MessagePort.prototype, {
  postMessage(value, transfer = undefined) {
    const state = ports.of(this);
    requireArguments(arguments.length, 'value');
    const transfers = transfersOf(transfer);
    if (transfers.includes(this)) throw refusal('Transfer list contains source port');
    const losesChannel = transfers.includes(state.end?.peer?.owner);
    const { copy, arrivals } = cloneWithTransfers(value, transfers);
    if (losesChannel) {
      require('process').emitWarning(
        'The target port was posted to itself, and the communication channel was lost',
      );
      state.end.peer.owner.close();
    }
    state.end?.peer?.add({ data: copy, ports: arrivals.filter(ports.find) });
  },

  start() {
    ports.of(this).end?.start();
  },

  close(callback) {
    if (typeof callback === 'function') this.once('close', callback);
    if (!ports.of(this).end) return;
    const end = detach(this);
    const { peer } = end;
    end.discard();
    if (!peer) return;
    end.peer = peer.peer = undefined;
    peer.afterLast(() => peer.owner.close());
  },

  ref() {
    ports.of(this).end?.setRef(true);
  },

  unref() {
    ports.of(this).end?.setRef(false);
  },

  hasRef() {
    return ports.of(this).end?.hasRef ?? false;
  },
});

defineHandlerAttribute(MessagePort.prototype, 'message');
defineHandlerAttribute(MessagePort.prototype, 'messageerror');
defineInterface(MessagePort, (port) => ({
  active: Boolean(ports.of(port).end),
  refed: port.hasRef(),
}));

function MessageChannel() {
  if (!new.target)
    throw typeError('ERR_CONSTRUCT_CALL_REQUIRED', 'Cannot call constructor without `new`');
  const [first, second] = [new End(), new End()];
  first.peer = second;
  second.peer = first;
  this.port1 = createPort(first);
  this.port2 = createPort(second);
}

/** Checks a port in a transfer list, and gives the function that moves it. */
function moverOfPort(port) {
  if (!ports.find(port)?.end) throw refusal('MessagePort in transfer list is already detached');
  return () => createPort(detach(port));
}

module.exports = { MessageChannel, MessagePort, moverOfPort };
