// Ports that belong to a context of `vm`. Such a port and all that it receives are made of that
// context's objects, which include no EventTarget.
'use strict';

const errors = require('binding/errors');
const binding = require('binding/port');
const { ports } = require('internal/messaging/event');
const { postMessage } = require('internal/messaging/port');
const vm = require('vm');

/** This runs inside the context, and so may use only its parameter and the language's globals. */
function defineInContext(outer) {
  class DOMException extends Error {}

  class MessagePort {
    postMessage(value, transfer) {
      try {
        outer.postMessage(this, value, transfer);
      } catch (error) {
        if (error?.name !== 'DataCloneError') throw error;
        throw Object.assign(new DOMException(error.message), { name: error.name, code: error.code });
      }
    }

    start() {
      outer.binding.setStarted(outer.ports.of(this), true);
    }

    close() {
      outer.binding.close(outer.ports.of(this));
    }

    ref() {
      outer.binding.setRef(outer.ports.of(this), true);
    }

    unref() {
      outer.binding.setRef(outer.ports.of(this), false);
    }

    hasRef() {
      return outer.binding.hasRef(outer.ports.of(this));
    }
  }

  function createPort(handle) {
    const port = outer.ports.attach(new MessagePort(), handle);
    outer.binding.listen(handle, (type, data, arrivals = []) => {
      if (type !== 'close') port[`on${type}`]?.({ data, target: port, type, ports: [...arrivals] });
    });
    port.ref();
    return port;
  }

  return [Object.getPrototypeOf({}), createPort];
}

/** The function that makes a context's ports, by that context's `Object.prototype`. */
const makers = new WeakMap();

function moveToContext(port, context) {
  const handle = ports.ofArgument('port', port);
  if (!binding.isOpen(handle)) {
    throw errors.error('ERR_CLOSED_MESSAGE_PORT', 'Cannot send data on closed MessagePort');
  }
  const define = vm.runInContext(`'use strict'; (${defineInContext})`, context);
  const [key, createPort] = define({ binding, ports, postMessage });
  return makers.getOrInsert(key, createPort)(binding.renew(handle));
}

module.exports = { createPortIn: (key, handle) => makers.get(key)(handle), moveToContext };
