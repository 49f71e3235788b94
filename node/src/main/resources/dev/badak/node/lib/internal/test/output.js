// Connects the reporters that the command line names to their destinations.
'use strict';

const errors = require('binding/errors');
const flags = require('binding/flags');
const process = require('process');

const BUILT_IN = ['dot', 'junit', 'spec', 'tap'];

function openDestination(name) {
  if (name === 'stdout' || name === 'stderr') {
    // Tests may replace the method, to see what they print.
    const stream = process[name];
    return { stream, write: stream.write.bind(stream), close() {} };
  }
  const { closeSync, openSync, writeFileSync } = require('fs');
  const descriptor = openSync(name, 'w');
  return { write: (text) => writeFileSync(descriptor, text), close: () => closeSync(descriptor) };
}

/** A built-in reporter needs no stream, so its report is complete even after process.exit(). */
function builtInSink(name, destination) {
  const { Format } = require(`internal/test/format/${name}`);
  const format = new Format(destination.stream);
  let pending = format.header ?? '';
  const flush = () => {
    if (pending) destination.write(pending);
    pending = '';
  };
  const { nextTick } = process;
  if (pending) nextTick(flush);
  return {
    send(event) {
      const text = format.next(event);
      if (text && !pending) nextTick(flush);
      pending += text;
    },
    end() {
      pending += format.end();
      flush();
      destination.close();
    },
  };
}

function customSink(specifier, destination) {
  const { Readable, compose } = require('stream');
  const loaded = require('module').createRequire(`${process.cwd()}/`)(specifier);
  const exported = loaded?.default ?? loaded;
  const isClass = exported?.prototype && Object.hasOwn(exported.prototype, 'constructor');
  const events = new Readable({ objectMode: true, read() {} });
  const written = (async () => {
    const reporter = isClass ? new exported() : exported;
    for await (const text of compose(events, reporter)) destination.write(text);
    destination.close();
  })().catch((error) => {
    process.stderr.write(`The reporter ${specifier} failed: ${require('util').inspect(error)}\n`);
    process.exitCode = 7;
  });
  return {
    send: (event) => events.push(event),
    end() {
      events.push(null);
      return written;
    },
  };
}

/** One sink for all the reporters, which also sets the exit code. */
function openReporters() {
  const names = flags['--test-reporter'].length > 0 ? flags['--test-reporter'] : ['spec'];
  const given = flags['--test-reporter-destination'];
  const destinations = given.length === 0 && names.length === 1 ? ['stdout'] : given;
  if (destinations.length !== names.length) {
    const problem = "must match the number of specified '--test-reporter-destination'";
    throw errors.invalidValue('--test-reporter', names, problem);
  }
  const sinks = names.map((name, index) => {
    const open = BUILT_IN.includes(name) ? builtInSink : customSink;
    return open(name, openDestination(destinations[index]));
  });
  return {
    send(event) {
      for (const sink of sinks) sink.send(event);
    },
    end(success) {
      if (!success) process.exitCode ||= 1;
      return Promise.all(sinks.map((sink) => sink.end()));
    },
  };
}

module.exports = { openReporters };
