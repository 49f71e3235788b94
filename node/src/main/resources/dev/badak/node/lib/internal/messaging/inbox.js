// The messages that wait for a port or a broadcast channel, and their delivery by the event loop.
'use strict';

const asyncContext = require('binding/context');
const { createMessageEvent } = require('internal/messaging/event');
const { registries } = require('internal/web/event-target');
const { clearInterval, setImmediate, setInterval } = require('timers');

const MAX_DELAY = 2 ** 31 - 1;

class Inbox {
  #messages = [];
  #isDue = false;
  #context;
  #keepAlive;

  /** The event target that receives the messages. */
  owner;

  /** Whether messages are delivered rather than kept. */
  isStarted = false;

  /** A function to call once the waiting messages have been delivered. */
  #afterLast;

  /** An inbox goes to another owner when its port is transferred. */
  setOwner(owner) {
    this.owner = owner;
    this.#context = asyncContext.capture();
    this.isStarted = false;
    this.setRef(false);
    this.#schedule();
  }

  get hasRef() {
    return this.#keepAlive !== undefined;
  }

  setRef(isWanted) {
    if (isWanted === this.hasRef) return;
    clearInterval(this.#keepAlive);
    this.#keepAlive = isWanted ? setInterval(() => {}, MAX_DELAY) : undefined;
  }

  start() {
    this.isStarted = true;
    this.#schedule();
  }

  /** A message is `{ data, ports }`. */
  add(message) {
    this.#messages.push(message);
    this.#schedule();
  }

  take() {
    const message = this.#messages.shift();
    this.#schedule();
    return message;
  }

  discard() {
    this.#messages = [];
  }

  afterLast(action) {
    this.#afterLast = action;
    this.#schedule();
  }

  #schedule() {
    const hasWork = this.#messages.length > 0 ? this.isStarted : this.#afterLast;
    if (!hasWork || this.#isDue) return;
    this.#isDue = true;
    setImmediate(() => this.#deliver());
  }

  #deliver() {
    this.#isDue = false;
    asyncContext.exchange(this.#context);
    if (this.#messages.length === 0) {
      const action = this.#afterLast;
      this.#afterLast = undefined;
      action?.();
    } else if (this.isStarted) {
      registries.of(this.owner).dispatch(createMessageEvent(this.take()));
    }
  }
}

module.exports = { Inbox };
