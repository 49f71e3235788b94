// `HTTPParser` of `_http_common`: the parser behind numbered callbacks, with which packages that
// mock or record HTTP read messages of their own.
'use strict';

const { unsupported } = require('binding/errors');
const wire = require('binding/http');
const { INSECURE, RELAXED, STRICT, maxHeaderSize } = require('internal/http/settings');

const { BODY, END, HEAD, IS_PERSISTENT, IS_UPGRADE, NOTHING, methods } = wire;

const CONSTANTS = {
  REQUEST: 1, RESPONSE: 2, kOnMessageBegin: 0, kOnHeaders: 1, kOnHeadersComplete: 2, kOnBody: 3,
  kOnMessageComplete: 4, kOnExecute: 5, kOnTimeout: 6, kLenientNone: 0,
  kLenientHeaderValueRelaxed: 1024, kLenientAll: 1023,
};

// What the callback for a head may return.
const NO_BODY = 1;
const NO_BODY_AND_NO_MORE = 2;

class HTTPParser {
  #parser = null;
  #isRequest = false;
  #isSwitching = false;

  initialize(type, resource, size, leniency) {
    let validation = leniency ? INSECURE : STRICT;
    if (leniency === CONSTANTS.kLenientHeaderValueRelaxed) validation = RELAXED;
    this.#isRequest = type === CONSTANTS.REQUEST;
    this.#parser = wire.createParser(this.#isRequest, validation, size || maxHeaderSize, Infinity);
  }

  /** Returns an error, or how many bytes it used, which is fewer than all after an upgrade. */
  execute(bytes) {
    this.#parser.feed(bytes);
    return this.#run() ?? bytes.length - this.#parser.takeRest().length;
  }

  finish() {
    return this.#parser.finish() ? this.#run() : undefined;
  }

  #run() {
    const parser = this.#parser;
    for (let event = parser.next(); event !== NOTHING; event = parser.next()) {
      if (event === HEAD) {
        this.#announceHead(parser);
      } else if (event === BODY) {
        this[CONSTANTS.kOnBody]?.(parser.piece());
      } else if (event === END) {
        const trailers = parser.takeTrailers();
        if (trailers) this[CONSTANTS.kOnHeaders]?.(trailers, '');
        this[CONSTANTS.kOnMessageComplete]?.();
        if (this.#isSwitching) break;
      } else {
        return parser.error();
      }
    }
    return undefined;
  }

  #announceHead(parser) {
    const version = parser.version();
    const isUpgrade = (parser.traits() & IS_UPGRADE) !== 0;
    const headers = parser.takeHeaders();
    const start = this.#isRequest
      ? [methods.indexOf(parser.method()), parser.text(), undefined, undefined]
      : [undefined, undefined, parser.status(), parser.text()];
    this[CONSTANTS.kOnMessageBegin]?.();
    const answer = this[CONSTANTS.kOnHeadersComplete]?.(
        Math.floor(version / 10), version % 10, headers, ...start, isUpgrade,
        (parser.traits() & IS_PERSISTENT) !== 0);
    if (answer === NO_BODY || answer === NO_BODY_AND_NO_MORE) parser.skipBody();
    this.#isSwitching = isUpgrade || answer === NO_BODY_AND_NO_MORE;
  }

  // It holds nothing but memory, so there is nothing for these to release.
  close() {}

  free() {}

  remove() {}

  unconsume() {}

  consume() {
    throw unsupported('HTTPParser.consume');
  }

  pause() {
    throw unsupported('HTTPParser.pause');
  }

  resume() {
    throw unsupported('HTTPParser.resume');
  }
}

module.exports = Object.assign(HTTPParser, CONSTANTS);
