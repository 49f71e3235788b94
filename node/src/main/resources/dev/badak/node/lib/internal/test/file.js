// Runs one test file in a process of its own.
'use strict';

const { spawn } = require('child_process');
const { failure } = require('internal/test/failure');
const { now, roundToNanoseconds } = require('internal/test/report');
const { childEnvironment, parseLine } = require('internal/test/wire');
const path = require('path');
const process = require('process');

function forEachLine(stream, action) {
  let rest = '';
  stream.setEncoding('utf8');
  stream.on('data', (text) => {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop();
    for (const line of lines) action(`${line}\n`);
  });
  stream.on('end', () => rest && action(rest));
}

/** The runner writes one ending for all the files. */
function isEnding({ type, data }) {
  if (data.nesting !== 0 || data.file !== undefined) return false;
  return type === 'test:plan' || (type === 'test:diagnostic' && /^\w+ [\d.]+$/.test(data.message));
}

/** Calls send(type, data) for each event. The file is itself a test if nothing else explains it. */
async function runFile(name, { cwd, execArgv, argv, env, signal }, workerId, send) {
  const entryFile = path.resolve(cwd, name);
  const self = { name, nesting: 0, line: 1, column: 1, file: entryFile };
  const start = now();
  let results = 0;
  let hasFailures = false;
  send('test:dequeue', { ...self, type: 'test' });

  const runProcess = (resolve) => {
    const child = spawn(process.execPath, [...execArgv, entryFile, ...argv], {
      cwd,
      env: { ...env, ...childEnvironment, NODE_TEST_WORKER_ID: workerId },
      signal,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const printed = (type, message) => message && send(type, { file: name, message, entryFile });
    forEachLine(child.stderr, (line) => printed('test:stderr', line));
    forEachLine(child.stdout, (line) => {
      const { text, event } = parseLine(line);
      printed('test:stdout', text);
      if (!event || isEnding(event)) return;
      if (event.type === 'test:pass' || event.type === 'test:fail') results++;
      if (event.type === 'test:fail' && !event.data.todo && !event.data.skip) hasFailures = true;
      send(event.type, { ...event.data, entryFile });
    });
    let problem;
    child.on('error', (error) => {
      problem = failure(error, signal?.aborted ? 'testAborted' : 'testCodeFailure');
    });
    child.on('close', (exitCode, killer) => {
      if (exitCode === 0 || problem) resolve(problem);
      else
        resolve(
          Object.assign(failure('test failed', 'testCodeFailure'), { exitCode, signal: killer }),
        );
    });
  };
  const error = signal?.aborted
    ? failure(signal.reason, 'testAborted')
    : await new Promise(runProcess);

  const details = { duration_ms: roundToNanoseconds(now() - start), type: 'test' };
  if (error) details.error = error;
  send('test:complete', { ...self, details: { ...details, passed: !error } });
  if (error ? !hasFailures || error.exitCode !== 1 : results === 0) {
    send('test:start', self);
    send(error ? 'test:fail' : 'test:pass', { ...self, details });
  }
}

module.exports = { runFile };
