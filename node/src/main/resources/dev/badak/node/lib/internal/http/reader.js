// What both ends of a connection do with its input: feed it to the parser, and turn what comes out
// into incoming messages. A subclass has `onHead`, `onMessageEnd` and `onFault`, and a method for
// each event of the socket, which may be any Duplex.
'use strict';

const { capture, exchange } = require('binding/context');
const wire = require('binding/http');
const { Buffer } = require('buffer');
const { setTrailers } = require('internal/http/incoming');
const { HEADER_COUNT, READER } = require('internal/http/keys');
const { emitDrain } = require('internal/http/output');
const { maxHeaderSize, validationOf } = require('internal/http/settings');
const Readable = require('internal/stream/readable');

const { BODY, END, HEAD, NOTHING } = wire;
const { push } = Readable.prototype;

/** The same few functions listen to every socket, so a connection costs no closures. */
const listeners = {
  error(failure) {
    this[READER]?.onSocketError(failure);
  },
  close() {
    this[READER]?.onSocketClose();
  },
  data(chunk) {
    this[READER]?.onSocketData(chunk);
  },
  end() {
    this[READER]?.onSocketEnd();
  },
  drain() {
    this[READER]?.onSocketDrain();
  },
};
const EVENTS = Object.keys(listeners);

function parseAgain(reader) {
  reader.parse(null);
}

class Reader {
  /** `settings` is the server or the request. */
  constructor(socket, settings, isServer, mostHeaders) {
    this.socket = socket;
    this.validation = validationOf(settings);
    this.wire = wire.createParser(
        isServer, this.validation, settings.maxHeaderSize || maxHeaderSize, mostHeaders);
    this.joinDuplicateHeaders = settings.joinDuplicateHeaders;
    /** The latest message, for as long as it may matter. */
    this.incoming = null;
    this.isAttached = true;
    this.isParsing = false;
    this.hasFailed = false;
    /** Whether this paused the socket, rather than the program. */
    this.isHolding = false;
    socket[READER] = this;
    socket.parser = this;
  }

  listen(...events) {
    for (const name of events) this.socket.on(name, listeners[name]);
  }

  unlisten(...events) {
    for (const name of events) this.socket.removeListener(name, listeners[name]);
  }

  /** Leaves the socket to its next user. */
  detach() {
    const { socket } = this;
    if (!this.isAttached) return;
    this.isAttached = false;
    this.incoming = null;
    this.unlisten(...EVENTS);
    if (socket[READER] === this) socket[READER] = socket.parser = null;
  }

  /** The same, for another protocol: gives the unread input, and has the socket keep the rest. */
  handOver() {
    this.detach();
    this.socket.readableFlowing = null;
    return this.wire.takeRest();
  }

  onSocketData(chunk) {
    const bytes =
        typeof chunk === 'string' ? Buffer.from(chunk, this.socket.readableEncoding) : chunk;
    this.wire.feed(bytes);
    this.parse(bytes);
  }

  onSocketDrain() {
    const message = this.socket._httpMessage;
    if (message) emitDrain(message);
  }

  finishInput() {
    if (!this.isParsing && this.wire.finish()) this.parse(undefined);
  }

  /** A listener may cause more input while it runs, which then just joins what is being parsed. */
  parse(packet) {
    if (this.isParsing) return;
    this.isParsing = true;
    let hasThrown = true;
    try {
      this.dispatch(packet);
      hasThrown = false;
    } finally {
      this.isParsing = false;
      // The program may survive its listener's exception, and the rest of the input is still due.
      if (hasThrown) process.nextTick(parseAgain, this);
    }
  }

  dispatch(packet) {
    const context = capture();
    while (this.isAttached) {
      const event = this.wire.next();
      if (event === NOTHING) return;
      if (event === HEAD) {
        this.onHead(this.wire.traits());
      } else if (event === BODY) {
        this.onBody();
      } else if (event === END) {
        this.onEnd();
        // What one request's listeners enter is not for the next request to see.
        exchange(context);
      } else {
        // If it was the listener of this very fault that threw, once is enough.
        if (packet === null && this.hasFailed) return;
        this.onFault(Object.assign(this.wire.error(), { rawPacket: packet ?? undefined }));
        return;
      }
    }
  }

  /** Gives a message the parts of the head that requests and responses have in common. */
  describe(message) {
    const version = this.wire.version();
    const minor = version % 10;
    const major = (version - minor) / 10;
    message.httpVersionMajor = major;
    message.httpVersionMinor = minor;
    message.httpVersion = version === 11 ? '1.1' : `${major}.${minor}`;
    message.rawHeaders = this.wire.takeHeaders();
    message[HEADER_COUNT] = message.rawHeaders.length;
    if (this.joinDuplicateHeaders) message.joinDuplicateHeaders = true;
    this.incoming = message;
  }

  onBody() {
    const message = this.incoming;
    if (!message || message._dumped || message.destroyed) return;
    if (!message.push(this.wire.piece())) this.hold();
  }

  onEnd() {
    const message = this.incoming;
    const trailers = this.wire.takeTrailers();
    if (message && !message.complete) {
      const state = message._readableState;
      message.complete = true;
      if (trailers !== undefined) setTrailers(message, trailers);
      // With nobody waiting to be told, the end needs no tick.
      if (state.flowing === null && !state.reading && !state.decoder && message.push === push) {
        state.ended = true;
      } else {
        message.push(null);
      }
    }
    if (this.isHolding) this.onBodyWanted();
    this.onMessageEnd(message);
  }

  hold() {
    this.isHolding = true;
    this.socket.pause();
  }

  onBodyWanted() {
    this.isHolding = false;
    this.socket.resume();
  }
}

module.exports = { Reader };
