// One query. It goes to each server in turn by UDP, with more patience in each round, and by TCP
// once an answer has been cut short. Each server gets a socket, and so a random port, of its own.
'use strict';

const { decodeAnswers, encodeQuery } = require('binding/dns');
const { newDatagrams } = require('binding/net');
const { Buffer } = require('buffer');
const process = require('process');
const { setTimeout, clearTimeout } = require('timers');
const { CODES } = require('internal/dns/errors');

const USUAL_TIMEOUT = 2000;
const SHORTEST_TIMEOUT = 250;
const USUAL_LONGEST_TIMEOUT = 5000;
const HEADER_BYTES = 12;
const IS_RESPONSE = 0x80;
const IS_TRUNCATED = 2;

/** By the response's code. */
const FAILURES = [null, CODES.FORMERR, CODES.SERVFAIL, CODES.NOTFOUND, CODES.NOTIMP, CODES.REFUSED];

class Query {
  #servers;
  #limits;
  #callback;
  #onEnd;
  #request;
  #attempts = 0;
  #timer = null;
  /** By server. They stay open, since a late answer is as good as any. */
  #sockets = new Map();
  #needsStream = false;
  #stream = null;
  #isOver = false;

  constructor(servers, limits, callback, onEnd) {
    this.#servers = servers;
    this.#limits = limits;
    this.#callback = callback;
    this.#onEnd = onEnd;
  }

  start(name, type) {
    this.#request = name.includes('\0') ? undefined : encodeQuery(name, type);
    if (this.#request) this.#tryNext('ENOSERVER');
    else this.end(CODES.BADNAME);
  }

  end(failure, answers) {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#endAttempt();
    for (const socket of this.#sockets.values()) socket.close();
    this.#onEnd();
    process.nextTick(this.#callback, failure, answers);
  }

  #endAttempt() {
    clearTimeout(this.#timer);
    this.#stream?.destroy();
    this.#stream = null;
  }

  #tryNext(lastFailure) {
    const { length } = this.#servers;
    if (this.#attempts >= length * this.#limits.tries) return this.end(lastFailure);
    this.#attempts++;
    this.#send(this.#servers[(this.#attempts - 1) % length]);
  }

  #patience() {
    const { timeout, maxTimeout } = this.#limits;
    const first = timeout < 0 ? USUAL_TIMEOUT : Math.max(timeout, SHORTEST_TIMEOUT);
    const round = Math.floor((this.#attempts - 1) / this.#servers.length);
    const longest = maxTimeout || Math.max(first, USUAL_LONGEST_TIMEOUT);
    return Math.min(first * 2 ** round, longest, 2 ** 31 - 1);
  }

  #send(server) {
    this.#endAttempt();
    this.#timer = setTimeout(() => this.#tryNext(CODES.TIMEOUT), this.#patience());
    if (this.#needsStream) return this.#sendByStream(server);
    const status = this.#sockets.has(server) ? 0 : this.#openSocket(server);
    if ((status || this.#sockets.get(server).send(this.#request)) < 0) {
      this.#tryNext(CODES.CONNREFUSED);
    }
  }

  #openSocket(server) {
    const socket = newDatagrams();
    this.#sockets.set(server, socket);
    socket.onmessage = (status, response) => {
      if (this.#needsStream) return;
      if (status < 0) this.#tryNext(CODES.CONNREFUSED);
      else if (this.#isAnswer(response)) this.#answered(server, response);
    };
    let status = socket.open(server.family);
    if (server.localAddress) status ||= socket.bind(server.localAddress, 0);
    return status || socket.connect(server.address, server.port) || socket.readStart();
  }

  /** Each message follows its length. */
  #sendByStream(server) {
    const { address: host, port, localAddress } = server;
    const stream = (this.#stream = require('net').connect({ host, port, localAddress }));
    const failed = (code) => this.#stream === stream && this.#tryNext(code);
    const { length } = this.#request;
    let received = Buffer.alloc(0);
    stream.on('error', () => failed(CODES.CONNREFUSED)).on('end', () => failed(CODES.CONNREFUSED));
    stream.on('data', (chunk) => {
      received = Buffer.concat([received, chunk]);
      if (received.length < 2 || received.length < 2 + received.readUInt16BE()) return;
      const response = received.subarray(2, 2 + received.readUInt16BE());
      if (this.#isAnswer(response)) this.#answered(server, response);
      else failed(CODES.BADRESP);
    });
    stream.write(Buffer.concat([Buffer.of(length >> 8, length & 0xff), this.#request]));
  }

  /** Whether it has our id, and repeats our question. */
  #isAnswer(response) {
    const request = this.#request;
    const questionIn = (bytes) =>
      bytes.toString('latin1', HEADER_BYTES, request.length).toLowerCase();
    return response.length >= request.length && (response[2] & IS_RESPONSE) !== 0 &&
        response.readUInt16BE() === request.readUInt16BE() &&
        questionIn(response) === questionIn(request);
  }

  #answered(server, response) {
    const code = response[3] & 0xf;
    if (response[2] & IS_TRUNCATED && !this.#needsStream) {
      this.#needsStream = true;
      this.#send(server);
    } else if (code !== 0) {
      this.end(FAILURES[code] ?? CODES.BADRESP);
    } else {
      const answers = decodeAnswers(response);
      this.end(answers ? null : CODES.BADRESP, answers);
    }
  }
}

module.exports = Query;
