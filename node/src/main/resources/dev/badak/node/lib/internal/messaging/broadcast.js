// BroadcastChannel.
'use strict';

const binding = require('binding/port');
const { joinBroadcast } = require('binding/thread');
const { createMessageEvent } = require('internal/messaging/event');
const { EventTarget, defineHandlerAttribute, registries } = require('internal/web/event-target');
const { brand, defineInterface, requireArguments } = require('internal/web/interface');

const channels = brand('BroadcastChannel');

class BroadcastChannel extends EventTarget {
  constructor(name) {
    requireArguments(arguments.length, 'name');
    super();
    const text = `${name}`;
    const [handle, broadcast] = joinBroadcast(text);
    channels.attach(this, { name: text, handle, broadcast });
    binding.listen(handle, (type, value) => {
      if (type !== 'close') registries.of(this).dispatch(createMessageEvent(type, value));
    });
    binding.setRef(handle, true);
    binding.setStarted(handle, true);
  }

  get name() {
    return channels.of(this).name;
  }

  close() {
    binding.close(channels.of(this).handle);
  }

  postMessage(message) {
    const { handle, broadcast } = channels.of(this);
    requireArguments(arguments.length, 'message');
    if (!binding.isOpen(handle)) {
      throw new DOMException('BroadcastChannel is closed.', 'InvalidStateError');
    }
    broadcast(message);
  }

  ref() {
    binding.setRef(channels.of(this).handle, true);
    return this;
  }

  unref() {
    binding.setRef(channels.of(this).handle, false);
    return this;
  }
}

defineHandlerAttribute(BroadcastChannel.prototype, 'message');
defineHandlerAttribute(BroadcastChannel.prototype, 'messageerror');
defineInterface(BroadcastChannel, (channel) => {
  const { name, handle } = channels.of(channel);
  return { name, active: binding.isOpen(handle) };
});

module.exports = { BroadcastChannel, channels };
