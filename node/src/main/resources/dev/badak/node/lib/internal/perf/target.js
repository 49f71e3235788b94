// Completes `performance` as an EventTarget, the first time that a program could tell.
'use strict';

const { performance } = require('binding/performance');
const { EventTarget, defineHandlerAttribute, registries } = require('internal/web/event-target');
const { illegalConstructor } = require('internal/web/interface');

function Performance() {
  throw illegalConstructor();
}

Performance.prototype = Object.getPrototypeOf(performance);
Object.setPrototypeOf(Performance, EventTarget);
Object.setPrototypeOf(Performance.prototype, EventTarget.prototype);
defineHandlerAttribute(Performance.prototype, 'resourcetimingbufferfull');

const registry = registries.of(new EventTarget());
registry.target = registries.attach(performance, registry);

const { addEventListener, dispatchEvent, removeEventListener } = EventTarget.prototype;

module.exports = {
  Performance,
  addEventListener,
  dispatchEvent,
  removeEventListener,

  toJSON() {
    const { nodeTiming, timeOrigin } = performance;
    return { nodeTiming, timeOrigin, eventLoopUtilization: performance.eventLoopUtilization() };
  },
};
