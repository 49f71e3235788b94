'use strict';

const target = new EventTarget();
const controller = new AbortController();
const { signal } = controller;
target.addEventListener('a', event => console.log('once', event.eventPhase), { once: true });
target.addEventListener('a', { handleEvent: event => console.log(event.detail) }, { signal });
target.addEventListener('a', event => event.preventDefault(), { passive: true });
console.log(target.dispatchEvent(new CustomEvent('a', { cancelable: true, detail: 7 })));

signal.onabort = event => console.log('aborted', event.isTrusted, joined.aborted);
const joined = AbortSignal.any([AbortSignal.any([signal]), new AbortController().signal]);
joined.addEventListener('abort', () => console.log('joined', joined.reason === signal.reason));
controller.abort();
console.log(controller, signal.reason.name, signal.reason.code, AbortSignal.abort(1).reason);

target.addEventListener('a', event => {
  event.preventDefault();
  event.stopImmediatePropagation();
});
target.addEventListener('a', () => console.log('not reached'));
const event = new Event('a', { cancelable: true });
console.log(target.dispatchEvent(event), event.target === target, event.currentTarget);

process.once('uncaughtException', failure => console.log('uncaught', failure.code));
target.addEventListener('b', again => target.dispatchEvent(again));
target.addEventListener('b', () => console.log('the next listener runs'));
target.dispatchEvent(new Event('b'));

for (const act of [
  () => new Event(),
  () => new AbortSignal(),
  () => target.dispatchEvent({}),
  () => EventTarget.prototype.addEventListener.call({}),
  () => signal.throwIfAborted(),
]) {
  try {
    act();
  } catch (failure) {
    console.log(failure.name, failure.code);
  }
}

const exception = new DOMException('gone', { name: 'NotFoundError', cause: 1 });
console.log(`${exception}`, exception.code, exception.cause, exception instanceof Error);
console.log(DOMException.TIMEOUT_ERR, new QuotaExceededError('full', { quota: 1 }).quota);

const keepAlive = setTimeout(() => {}, 60000);
AbortSignal.timeout(1).onabort = ({ target: expired }) => {
  console.log(expired.reason.name);
  clearTimeout(keepAlive);
};

// A dispatch skips listeners that are removed during it, and those that its last one adds.
const busy = new EventTarget();
const calls = [];
const twice = () => calls.push('twice');
const moved = () => calls.push('moved');
busy.addEventListener('b', () => busy.removeEventListener('b', moved), { once: true });
for (const capture of [true, false, true]) busy.addEventListener('b', twice, capture);
busy.addEventListener('b', moved);
busy.addEventListener('b', () => {
  calls.push('last');
  busy.addEventListener('b', moved);
});
busy.dispatchEvent(new Event('b'));
busy.removeEventListener('b', twice, { capture: true });
busy.dispatchEvent(new Event('b'));
console.log(calls.join());

// One that an earlier listener adds takes part.
const growing = new EventTarget();
growing.addEventListener('b', () => growing.addEventListener('b', () => console.log('added')));
growing.addEventListener('b', () => console.log('second'));
growing.dispatchEvent(new Event('b'));
