// MessageEvent.
'use strict';

const { Event } = require('internal/web/event');
const {
  brand,
  defineInterface,
  requireArguments,
  toDictionary,
} = require('internal/web/interface');

const messages = brand('MessageEvent');

/** Each MessagePort's state, which is here so that an event can recognise one. */
const ports = brand('MessagePort');

function requirePort(name, value) {
  if (ports.find(value)) return value;
  const shown = require('util').inspect(value);
  throw new TypeError(
    `MessageEvent constructor: Expected eventInitDict.${name} ("${shown}") ` +
      'to be an instance of MessagePort.',
  );
}

class MessageEvent extends Event {
  constructor(type, options = undefined) {
    requireArguments(arguments.length, 'type');
    super(type, options);
    const init = toDictionary('eventInitDict', options);
    const { data = null, lastEventId = '', origin = '', ports: list = [], source = null } = init;
    if (typeof list?.[Symbol.iterator] !== 'function') {
      throw new TypeError(
        `MessageEvent constructor: eventInitDict.ports (${list}) is not iterable.`,
      );
    }
    messages.attach(this, {
      data,
      origin: `${origin}`,
      lastEventId: `${lastEventId}`,
      source: source === null ? null : requirePort('source', source),
      ports: Object.freeze(Array.from(list, (port, index) => requirePort(`ports[${index}]`, port))),
    });
  }
}

for (const name of ['data', 'origin', 'lastEventId', 'source', 'ports']) {
  Object.defineProperty(MessageEvent.prototype, name, {
    configurable: true,
    get() {
      return messages.of(this)[name];
    },
  });
}
defineInterface(MessageEvent);

/** Unlike the constructor, it keeps data that is undefined. */
function createMessageEvent(type, data, list) {
  const event = new MessageEvent(type, { ports: list });
  messages.of(event).data = data;
  return event;
}

module.exports = { MessageEvent, createMessageEvent, ports };
