// Gathers a child's output for `exec` and `execFile`, and words their failures.
'use strict';

const errors = require('binding/errors');
const { Buffer } = require('buffer');
const process = require('process');

/** Keeps what a stream gives, up to a limit. */
class Collector {
  #stream;
  #chunks = [];

  constructor(stream, encoding, maxBuffer, onOverflow) {
    let room = maxBuffer;
    this.#stream = stream;
    if (encoding !== 'buffer' && Buffer.isEncoding(encoding)) stream?.setEncoding(encoding);
    stream?.on('data', (chunk) => {
      const size = Buffer.byteLength(chunk, stream.readableEncoding);
      this.#chunks.push(size <= room ? chunk : chunk.slice(0, Math.max(room, 0)));
      room -= size;
      if (room < 0) onOverflow();
    });
  }

  result() {
    return this.#stream?.readableEncoding ? this.#chunks.join('') : Buffer.concat(this.#chunks);
  }
}

function collectOutput(child, { encoding, maxBuffer, timeout, killSignal, commandLine }, callback) {
  let failure = null;
  let isOver = false;

  const stopReading = () => [child.stdout, child.stderr].forEach((stream) => stream?.destroy());
  let wasStopped = false;
  const stop = () => {
    wasStopped = true;
    stopReading();
    child.kill(killSignal);
  };
  const collectors = ['stdout', 'stderr'].map((name) => {
    return new Collector(child[name], encoding, maxBuffer, () => {
      const problem = `${name} maxBuffer length exceeded`;
      failure ??= errors.rangeError('ERR_CHILD_PROCESS_STDIO_MAXBUFFER', problem);
      stop();
    });
  });
  const timer = timeout > 0 ? require('timers').setTimeout(stop, timeout) : null;

  function finish(code, signal) {
    if (isOver) return;
    isOver = true;
    timer?.close();
    const [stdout, stderr] = collectors.map((collector) => collector.result());
    if (!failure && code !== 0) {
      const details = { code, killed: child.killed || wasStopped, signal };
      failure = Object.assign(new Error(`Command failed: ${commandLine}\n${stderr}`), details);
    }
    if (failure) failure.cmd = commandLine;
    callback?.(failure, stdout, stderr);
  }

  child.on('close', finish);
  child.on('error', (error) => {
    failure = error;
    stopReading();
    finish();
  });
}

/** The form that `util.promisify` gives. */
function promisified(start) {
  const wrapper = (...args) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    promise.child = start(...args, (error, stdout, stderr) => {
      if (error) reject(Object.assign(error, { stdout, stderr }));
      else resolve({ stdout, stderr });
    });
    return promise;
  };
  return Object.defineProperty(wrapper, 'name', { value: start.name });
}

/** The standard output of a child that succeeded. */
function checkSyncResult(result, options, commandLine) {
  const complaint = result.stderr?.length > 0 ? result.stderr : null;
  if (complaint && !options.stdio) process.stderr.write(complaint);
  if (!result.error && result.status === 0) return result.stdout;
  const message = `Command failed: ${commandLine}${complaint ? `\n${complaint}` : ''}`;
  throw Object.assign(result.error ?? new Error(message), result);
}

module.exports = { checkSyncResult, collectOutput, promisified };
