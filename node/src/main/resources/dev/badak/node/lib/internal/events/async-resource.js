// An emitter whose listeners run in the asynchronous context in which it was made.
'use strict';

const { AsyncResource } = require('async_hooks');
const { requireString } = require('binding/errors');
const EventEmitter = require('events');

class EmitterResource extends AsyncResource {
  #emitter;

  constructor(emitter, name, options) {
    super(name, options);
    this.#emitter = emitter;
  }

  get eventEmitter() {
    return this.#emitter;
  }
}

class EventEmitterAsyncResource extends EventEmitter {
  #resource;

  constructor(nameOrOptions = undefined) {
    const options = typeof nameOrOptions === 'string' ? { name: nameOrOptions } : nameOrOptions;
    if (new.target === EventEmitterAsyncResource) requireString('options.name', options?.name);
    super(options);
    this.#resource = new EmitterResource(this, options?.name || new.target.name, options);
  }

  emit(name, ...values) {
    return this.#resource.runInAsyncScope(super.emit, this, name, ...values);
  }

  emitDestroy() {
    this.#resource.emitDestroy();
  }

  get asyncId() {
    return this.#resource.asyncId();
  }

  get triggerAsyncId() {
    return this.#resource.triggerAsyncId();
  }

  get asyncResource() {
    return this.#resource;
  }
}

module.exports = EventEmitterAsyncResource;
