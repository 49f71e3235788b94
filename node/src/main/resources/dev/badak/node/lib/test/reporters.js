// node:test/reporters: the built-in formats, as stages to compose a stream of events with.
'use strict';

const { declareMissing } = require('internal/missing');
const process = require('process');
const { Transform } = require('stream');

const formatNamed = (name) => new (require(`internal/test/format/${name}`).Format)(process.stdout);

async function* render(name, events) {
  const format = formatNamed(name);
  if (format.header) yield format.header;
  for await (const event of events) {
    const text = format.next(event);
    if (text) yield text;
  }
  const ending = format.end();
  if (ending) yield ending;
}

module.exports = {
  async *dot(events) {
    yield* render('dot', events);
  },

  async *junit(events) {
    yield* render('junit', events);
  },

  // Programs call it, construct it, and hand it to compose(), which calls it with the events.
  spec: function spec(events) {
    if (events?.[Symbol.asyncIterator]) return render('spec', events);
    const format = formatNamed('spec');
    return new Transform({
      writableObjectMode: true,
      transform: (event, _, done) => done(null, format.next(event)),
      flush: (done) => done(null, format.end()),
    });
  },

  async *tap(events) {
    yield* render('tap', events);
  },
};

declareMissing(module.exports, 'test/reporters', 'lcov');
