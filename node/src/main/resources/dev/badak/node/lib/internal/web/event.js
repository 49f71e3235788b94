// Event and CustomEvent. There is no tree of targets, so nothing captures or bubbles.
'use strict';

const { requireObject } = require('binding/errors');
const { brand, defineConstants, defineInterface, requireArguments } =
    require('internal/web/interface');

const events = brand('Event');
const customEvents = brand('CustomEvent');

function isCanceled(state) {
  return state.cancelable && state.wasPrevented;
}

function prevent(state) {
  if (!state.isInPassiveListener) state.wasPrevented = true;
}

class Event {
  constructor(type, options = undefined) {
    requireArguments(arguments.length, 'type');
    if (options !== undefined && options !== null && typeof options !== 'function' &&
        !Array.isArray(options)) {
      requireObject('options', options);
    }
    events.attach(this, {
      bubbles: !!options?.bubbles,
      cancelable: !!options?.cancelable,
      composed: !!options?.composed,
      type: `${type}`,
      timeStamp: performance.now(),
      target: null,
      isTrusted: false,
      isDispatching: false,
      isInPassiveListener: false,
      wasPrevented: false,
      stopsPropagation: false,
      skipsOtherListeners: false,
    });
  }

  initEvent(type, bubbles = false, cancelable = false) {
    const state = events.of(this);
    requireArguments(arguments.length, 'type');
    if (state.isDispatching) return;
    Object.assign(state, { type: `${type}`, bubbles: !!bubbles, cancelable: !!cancelable });
  }

  stopImmediatePropagation() {
    Object.assign(events.of(this), { stopsPropagation: true, skipsOtherListeners: true });
  }

  preventDefault() {
    prevent(events.of(this));
  }

  get target() {
    return events.of(this).target;
  }

  get currentTarget() {
    const state = events.of(this);
    return state.isDispatching ? state.target : null;
  }

  get srcElement() {
    return events.of(this).target;
  }

  get type() {
    return events.of(this).type;
  }

  get cancelable() {
    return events.of(this).cancelable;
  }

  get defaultPrevented() {
    return isCanceled(events.of(this));
  }

  get timeStamp() {
    return events.of(this).timeStamp;
  }

  composedPath() {
    const state = events.of(this);
    return state.isDispatching ? [state.target] : [];
  }

  get returnValue() {
    return !isCanceled(events.of(this));
  }

  set returnValue(value) {
    const state = events.of(this);
    if (!value) prevent(state);
  }

  get bubbles() {
    return events.of(this).bubbles;
  }

  get composed() {
    return events.of(this).composed;
  }

  get eventPhase() {
    return events.of(this).isDispatching ? Event.AT_TARGET : Event.NONE;
  }

  get cancelBubble() {
    return events.of(this).stopsPropagation;
  }

  set cancelBubble(value) {
    events.of(this).stopsPropagation ||= !!value;
  }

  stopPropagation() {
    events.of(this).stopsPropagation = true;
  }

  get isTrusted() {
    return events.of(this).isTrusted;
  }
}
defineInterface(Event, event => {
  const state = events.of(event);
  const { type, cancelable, timeStamp } = state;
  return { type, defaultPrevented: isCanceled(state), cancelable, timeStamp };
});
defineConstants([Event], ['NONE', 'CAPTURING_PHASE', 'AT_TARGET', 'BUBBLING_PHASE'], 0);
Object.defineProperty(Event.prototype, 'isTrusted', { configurable: false });

class CustomEvent extends Event {
  constructor(type, options = undefined) {
    requireArguments(arguments.length, 'type');
    super(type, options);
    customEvents.attach(this, { detail: options?.detail ?? null });
  }

  get detail() {
    return customEvents.of(this).detail;
  }
}
defineInterface(CustomEvent);

/** An event that the runtime itself sends. */
function trustedEvent(type) {
  const event = new Event(type);
  events.of(event).isTrusted = true;
  return event;
}

module.exports = { Event, CustomEvent, events, isCanceled, trustedEvent };
