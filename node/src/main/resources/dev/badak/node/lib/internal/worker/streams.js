// A worker's standard streams. Each is a writable stream on one thread and a readable one on the
// other, which exchange arrays of a word and the descriptor: 'data' and 'end' go with the flow, and
// so does 'wait' after every 64 KB; the reader answers that with 'go' once it has room.
'use strict';

const { Buffer } = require('buffer');
const process = require('process');

const WINDOW = 65536;

class Sender {
  #unanswered = 0;
  #held = null;
  #mayWait = true;

  /** `sendChunk` takes the data, `send` the other words, and `onWaiting` a boolean. */
  constructor(fd, sendChunk, send, onWaiting) {
    this.onWaiting = onWaiting;
    this.stream = new (require('stream').Writable)({
      write: (chunk, encoding, callback) => {
        sendChunk(chunk);
        this.#unanswered += chunk.length;
        if (this.#unanswered < WINDOW || !this.#mayWait) return callback();
        this.#held = callback;
        onWaiting(true);
        send(['wait', fd]);
      },
      final(callback) {
        send(['end', fd]);
        callback();
      },
    });
  }

  go() {
    const callback = this.#held;
    this.#held = null;
    this.#unanswered = 0;
    this.onWaiting(false);
    callback?.();
  }

  /** Sends all that is buffered, and from now on waits for nothing. */
  flush() {
    this.#mayWait = false;
    this.go();
  }
}

class Receiver {
  #hasRoom = true;
  #owesAnswer = false;
  #hasEnded = false;
  #answer;

  constructor(fd, send, onWaiting) {
    this.#answer = () => {
      if (!this.#owesAnswer || !this.#hasRoom) return;
      this.#owesAnswer = false;
      send(['go', fd]);
    };
    this.onWaiting = onWaiting;
    this.stream = new (require('stream').Readable)({
      read: () => {
        this.#hasRoom = true;
        onWaiting(true);
        this.#answer();
      },
    });
  }

  receive(word, chunk) {
    if (word === 'wait') {
      this.#owesAnswer = true;
      this.#answer();
    } else if (!this.#hasEnded) {
      this.#hasEnded = word === 'end';
      this.onWaiting(false);
      this.#hasRoom = this.stream.push(this.#hasEnded ? null : chunk);
    }
  }
}

const ignore = () => {};

/** The parent's ends. Output that the program has not asked to see needs no stream. */
class ParentStreams {
  #send;
  #hasInput;
  #isCaptured;
  #input = null;
  #outputs = [];
  #hasEnded = false;

  constructor({ stdin, stdout, stderr }, send) {
    this.#send = send;
    this.#hasInput = stdin;
    this.#isCaptured = [false, stdout, stderr];
  }

  input() {
    if (!this.#hasInput) return null;
    // A copy, since a message would take along all the memory that the chunk is a part of.
    const sendChunk = (chunk) => this.#send(['data', 0, new Uint8Array(chunk)]);
    this.#input ??= new Sender(0, sendChunk, this.#send, ignore);
    return this.#input.stream;
  }

  output(fd) {
    return this.#receiver(fd).stream;
  }

  #receiver(fd) {
    if (this.#outputs[fd]) return this.#outputs[fd];
    const receiver = (this.#outputs[fd] = new Receiver(fd, this.#send, ignore));
    if (!this.#isCaptured[fd]) pipeQuietly(receiver.stream, process[fd === 1 ? 'stdout' : 'stderr']);
    if (this.#hasEnded) receiver.receive('end');
    return receiver;
  }

  receive([word, fd, chunk]) {
    if (word === 'go') this.#input.go();
    else if (this.#isCaptured[fd] || this.#outputs[fd]) this.#receiver(fd).receive(word, chunk);
    else if (word === 'data') require('binding/worker').forward(fd, chunk);
    else if (word === 'wait') this.#send(['go', fd]);
  }

  end() {
    this.#hasEnded = true;
    this.#outputs.forEach((receiver) => receiver.receive('end'));
    this.#input?.flush();
  }
}

/** Any number of workers may share a destination, which is no leak of listeners. */
function pipeQuietly(source, destination) {
  const limit = destination.getMaxListeners();
  destination.setMaxListeners(0);
  source.pipe(destination, { end: false });
  destination.setMaxListeners(limit);
}

/** The worker's ends, by descriptor. */
const own = [];

/** The descriptors that wait for the parent, and so keep the worker alive. */
const waiting = new Set();

let orders;

function createOwn(fd) {
  const ports = require('binding/port');
  const thread = require('binding/thread');
  const onWaiting = (isWaiting) => {
    if (isWaiting) waiting.add(fd);
    else waiting.delete(fd);
    ports.setRef(orders, waiting.size > 0);
  };
  if (orders === undefined) {
    orders = thread.openOrders();
    ports.listen(orders, (event, order) => event === 'message' && obey(order));
    ports.setStarted(orders, true);
  }
  if (fd === 0) {
    const receiver = new Receiver(0, thread.report, onWaiting);
    if (!thread.hasStdin) receiver.receive('end');
    return receiver;
  }
  const sender = new Sender(fd, (chunk) => thread.writeOutput(fd, chunk), thread.report, onWaiting);
  thread.routeOutput(fd, sender.stream);
  if (process._exiting) sender.flush();
  else process.prependListener('exit', () => sender.flush());
  return sender;
}

const ownEnd = (fd) => (own[fd] ??= createOwn(fd));

function obey([word, fd, bytes]) {
  if (word === 'go') ownEnd(fd).go();
  else ownEnd(fd).receive(word, bytes && Buffer.from(bytes.buffer));
}

module.exports = { ParentStreams, ownStream: (fd) => ownEnd(fd).stream };
