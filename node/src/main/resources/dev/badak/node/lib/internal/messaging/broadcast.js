// BroadcastChannel, within one thread.
'use strict';

const { structuredClone } = require('internal/clone/structured');
const { Inbox } = require('internal/messaging/inbox');
const { EventTarget, defineHandlerAttribute } = require('internal/web/event-target');
const { brand, defineInterface, requireArguments } = require('internal/web/interface');

const channels = brand('BroadcastChannel');

/** The states of the open channels, oldest first. */
const open = new Set();

class BroadcastChannel extends EventTarget {
  constructor(name) {
    requireArguments(arguments.length, 'name');
    super();
    const state = { name: `${name}`, end: new Inbox() };
    state.end.setOwner(channels.attach(this, state));
    state.end.setRef(true);
    state.end.start();
    open.add(state);
  }

  get name() {
    return channels.of(this).name;
  }

  close() {
    const state = channels.of(this);
    open.delete(state);
    state.end?.discard();
    state.end?.setRef(false);
    state.end = undefined;
  }

  postMessage(message) {
    const state = channels.of(this);
    requireArguments(arguments.length, 'message');
    if (!state.end) throw new DOMException('BroadcastChannel is closed.', 'InvalidStateError');
    const copy = structuredClone(message);
    for (const other of open) {
      if (other !== state && other.name === state.name)
        other.end.add({ data: structuredClone(copy) });
    }
  }

  ref() {
    channels.of(this).end?.setRef(true);
    return this;
  }

  unref() {
    channels.of(this).end?.setRef(false);
    return this;
  }
}

defineHandlerAttribute(BroadcastChannel.prototype, 'message');
defineHandlerAttribute(BroadcastChannel.prototype, 'messageerror');
defineInterface(BroadcastChannel, (channel) => {
  const { name, end } = channels.of(channel);
  return { name, active: Boolean(end) };
});

module.exports = { BroadcastChannel, channels };
