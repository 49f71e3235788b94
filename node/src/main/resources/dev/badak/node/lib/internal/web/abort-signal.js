// AbortController and AbortSignal.
//
// A timer or a source signal holds the signal that depends on it weakly, so that a long-lived
// source does not collect every signal ever derived from it. The hold is strong only while
// aborting would be noticed.
'use strict';

const { invalidType, requireInteger } = require('binding/errors');
const { EventTarget, defineHandlerAttribute, registries } = require('internal/web/event-target');
const { trustedEvent } = require('internal/web/event');
const { brand, defineInterface, illegalConstructor } = require('internal/web/interface');

const signals = brand('AbortSignal');
const controllers = brand('AbortController');

const cleanups = new FinalizationRegistry(cleanUp => cleanUp());

function exception(message, name) {
  return new (require('internal/web/dom-exception').DOMException)(message, name);
}

function defaultReason() {
  return exception('This operation was aborted', 'AbortError');
}

class SignalState {
  constructor() {
    this.signal = signals.attach(Reflect.construct(EventTarget, [], AbortSignal), this);
    this.aborted = false;
    this.reason = undefined;
    /** For a signal from `any`, the plain signals that it follows. */
    this.sources = null;
    /** The holds on the signals that follow this one. */
    this.followers = null;
    this.hold = null;
    registries.of(this.signal).limit = 0;
  }

  /** Makes the hold through which others reach this signal. */
  makeHold() {
    this.hold = { weak: new WeakRef(this), strong: null };
    registries.of(this.signal).onChange = () => this.adjustHold();
    return this.hold;
  }

  adjustHold() {
    if (this.hold === null) return;
    const isObserved =
        this.followers?.size > 0 || registries.of(this.signal).countOf('abort') > 0;
    this.hold.strong = isObserved && !this.aborted ? this : null;
  }

  abort(reason) {
    if (this.aborted) return;
    const affected = [this];
    for (const hold of this.followers ?? []) {
      const follower = hold.weak.deref();
      if (follower?.aborted === false) affected.push(follower);
    }
    this.followers = null;
    // Every signal changes before any listener runs.
    for (const state of affected) {
      state.aborted = true;
      state.reason = reason;
      state.adjustHold();
    }
    for (const { signal } of affected) registries.of(signal).dispatch(trustedEvent('abort'));
  }
}

// The next two are apart from their callers so that their closures cannot capture the signal.

function expireLater(hold, delay) {
  const { setTimeout, clearTimeout } = require('timers');
  const timer = setTimeout(() => {
    hold.weak.deref()?.abort(exception('The operation was aborted due to timeout', 'TimeoutError'));
  }, delay).unref();
  return () => clearTimeout(timer);
}

function follow(hold, sources) {
  for (const source of sources) {
    (source.followers ??= new Set()).add(hold);
    source.adjustHold();
  }
  const weakSources = [...sources].map(source => new WeakRef(source));
  return () => {
    for (const weak of weakSources) {
      const source = weak.deref();
      source?.followers?.delete(hold);
      source?.adjustHold();
    }
  };
}

class AbortSignal extends EventTarget {
  constructor() {
    super();
    throw illegalConstructor();
  }

  get aborted() {
    return signals.of(this).aborted;
  }

  get reason() {
    return signals.of(this).reason;
  }

  throwIfAborted() {
    const { aborted, reason } = signals.of(this);
    if (aborted) throw reason;
  }

  static abort(reason = defaultReason()) {
    return Object.assign(new SignalState(), { aborted: true, reason }).signal;
  }

  static timeout(delay) {
    requireInteger('delay', delay, 0, 2 ** 32 - 1);
    const state = new SignalState();
    cleanups.register(state, expireLater(state.makeHold(), delay));
    return state.signal;
  }

  static any(iterable) {
    if (Object(iterable) !== iterable || typeof iterable[Symbol.iterator] !== 'function') {
      throw invalidType('signals', 'an instance of Iterable', iterable);
    }
    const given = Array.from(iterable, (signal, i) => signals.ofArgument(`signals[${i}]`, signal));
    const state = new SignalState();
    const firstAborted = given.find(source => source.aborted);
    if (firstAborted !== undefined) {
      state.aborted = true;
      state.reason = firstAborted.reason;
    } else {
      state.sources = [...new Set(given.flatMap(source => source.sources ?? source))];
      cleanups.register(state, follow(state.makeHold(), state.sources));
    }
    return state.signal;
  }
}
defineInterface(AbortSignal, signal => ({ aborted: signals.of(signal).aborted }));
defineHandlerAttribute(AbortSignal.prototype, 'abort');

class AbortController {
  constructor() {
    controllers.attach(this, new SignalState());
  }

  get signal() {
    return controllers.of(this).signal;
  }

  abort(reason = defaultReason()) {
    controllers.of(this).abort(reason);
  }
}
defineInterface(AbortController, controller => ({ signal: controllers.of(controller).signal }));

module.exports = { AbortController, AbortSignal };
