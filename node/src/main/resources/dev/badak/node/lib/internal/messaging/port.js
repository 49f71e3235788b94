// MessageChannel and MessagePort. A port's state is a handle from `binding/port`.
'use strict';

const { typeError } = require('binding/errors');
const binding = require('binding/port');
const { NodeEventTarget, emitToPlainListener } = require('internal/messaging/emitting-target');
const { createMessageEvent, ports } = require('internal/messaging/event');
const { transfersOf } = require('internal/messaging/transfer-list');
const { Event } = require('internal/web/event');
const { defineHandlerAttribute, registries } = require('internal/web/event-target');
const { defineInterface, requireArguments } = require('internal/web/interface');

function createPort(handle) {
  const port = ports.attach(Reflect.construct(NodeEventTarget, [], MessagePort), handle);
  const registry = registries.of(port);
  binding.listen(handle, (type, value, arrivals) => {
    if (type === 'close') {
      registry.dispatch(new Event(type));
    } else if (!emitToPlainListener(registry, type, value)) {
      registry.dispatch(createMessageEvent(type, value, arrivals?.filter(ports.find)));
    }
  });
  let wasListening = false;
  registry.onChange = () => {
    const isListening = registry.lists.has('message');
    if (isListening === wasListening) return;
    wasListening = isListening;
    binding.setRef(handle, isListening);
    binding.setStarted(handle, isListening);
  };
  return port;
}

function postMessage(port, value, transfer) {
  const transfers = transfersOf(transfer);
  if (transfers?.includes(port)) {
    throw new DOMException('Transfer list contains source port', 'DataCloneError');
  }
  binding.send(ports.of(port), value, transfers);
}

function MessagePort() {
  throw typeError('ERR_CONSTRUCT_CALL_INVALID', 'Illegal constructor');
}

Object.setPrototypeOf(MessagePort, NodeEventTarget);
Object.setPrototypeOf(MessagePort.prototype, NodeEventTarget.prototype);

Object.assign(MessagePort.prototype, {
  postMessage(value, transfer = undefined) {
    if (arguments.length === 0) requireArguments(0, 'value');
    postMessage(this, value, transfer);
  },

  start() {
    binding.setStarted(ports.of(this), true);
  },

  close(callback) {
    if (typeof callback === 'function') this.once('close', callback);
    binding.close(ports.of(this));
  },

  ref() {
    binding.setRef(ports.of(this), true);
  },

  unref() {
    binding.setRef(ports.of(this), false);
  },

  hasRef() {
    return binding.hasRef(ports.of(this));
  },
});

defineHandlerAttribute(MessagePort.prototype, 'message');
defineHandlerAttribute(MessagePort.prototype, 'messageerror');
defineInterface(MessagePort, (port) => ({
  active: binding.isOpen(ports.of(port)),
  refed: port.hasRef(),
}));

function MessageChannel() {
  if (!new.target) {
    throw typeError('ERR_CONSTRUCT_CALL_REQUIRED', 'Cannot call constructor without `new`');
  }
  const [first, second] = binding.createPair();
  this.port1 = createPort(first);
  this.port2 = createPort(second);
}

module.exports = { MessageChannel, MessagePort, createPort, postMessage };
