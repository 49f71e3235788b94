// Composes the head of an outgoing message, and so decides how its body is delimited and whether
// the connection outlives it.
'use strict';

const { error, invalidValue } = require('binding/errors');
const wire = require('binding/http');
const { NAME, VALUE, WIDTH } = require('internal/http/fields');
const { FIELDS, UNIQUE_NAMES } = require('internal/http/keys');

const {
  HAS_CONNECTION, HAS_CONTENT_LENGTH, HAS_DATE, HAS_EXPECT, HAS_KEEP_ALIVE, HAS_TRAILER,
  HAS_TRANSFER_ENCODING, IS_CHUNKED, SAYS_CLOSE,
} = wire;

// Taken now, so that a test's fake clock does not reach the wire.
const RealDate = Date;
const { now } = Date;

let dateLine = '';
let dateSince = 0;

let keepAliveLines = '';
let keepAliveTimeout = NaN;

function currentDateLine() {
  const time = now();
  if (time < dateSince || time >= dateSince + 1000) {
    dateSince = time - (time % 1000);
    dateLine = `Date: ${new RealDate(time).toUTCString()}\r\n`;
  }
  return dateLine;
}

function addField(message, writer, name, value) {
  const unique = message[UNIQUE_NAMES];
  writer.addField(name, value, unique !== null && unique.has(`${name}`.toLowerCase()));
}

/** Calls `visit` for each name and value in an array of pairs, or of names and values by turns. */
function forEachListed(list, visit) {
  if (Array.isArray(list[0])) {
    for (const [name, value] of list) visit(name, value);
    return;
  }
  if (list.length % 2 !== 0) throw invalidValue('headers', list);
  for (let i = 0; i < list.length; i += 2) visit(list[i], list[i + 1]);
}

function addListed(message, writer, list) {
  forEachListed(list, (name, value) => addField(message, writer, name, value));
}

/** `fields` is the message's own array, or what the program gave: an object or a list. */
function addFields(message, writer, fields) {
  if (!fields) return;
  if (fields === message[FIELDS]) {
    for (let at = 0; at < fields.length; at += WIDTH) {
      addField(message, writer, fields[at + NAME], fields[at + VALUE]);
    }
  } else if (Array.isArray(fields)) {
    addListed(message, writer, fields);
  } else {
    const names = Object.keys(fields);
    for (let i = 0; i < names.length; i++) addField(message, writer, names[i], fields[names[i]]);
  }
}

function keepAliveLinesFor(message, traits) {
  const timeout = message._keepAliveTimeout;
  if (!timeout || traits & HAS_KEEP_ALIVE) return 'Connection: keep-alive\r\n';
  const most = message._maxRequestsPerSocket;
  if (timeout === keepAliveTimeout && !(most > 0)) return keepAliveLines;
  const terms = `timeout=${Math.floor(timeout / 1000)}${most > 0 ? `, max=${Number(most)}` : ''}`;
  keepAliveTimeout = most > 0 ? NaN : timeout;
  keepAliveLines = `Connection: keep-alive\r\nKeep-Alive: ${terms}\r\n`;
  return keepAliveLines;
}

function settleConnection(message, writer, traits) {
  if (traits & HAS_CONNECTION) {
    if (traits & SAYS_CLOSE) message._last = true;
    else message.shouldKeepAlive = true;
  } else if (message._removedConnection) {
    message._last = !message.shouldKeepAlive;
  } else if (!message.shouldKeepAlive ||
      !(message.useChunkedEncodingByDefault || traits & HAS_CONTENT_LENGTH || message.agent)) {
    message._last = true;
    writer.addText('Connection: close\r\n');
  } else if (message.maxRequestsOnConnectionReached) {
    writer.addText('Connection: close\r\n');
  } else {
    writer.addText(keepAliveLinesFor(message, traits));
  }
}

/** For a body that the program has not framed. Returns whether it is to be sent in chunks. */
function chooseFraming(message, writer, traits) {
  if (message.useChunkedEncodingByDefault) {
    if (message._contentLength !== null && !(traits & HAS_TRAILER) && !message._removedContLen) {
      writer.addLength(message._contentLength);
      return false;
    } else if (!message._removedTE) {
      writer.addText('Transfer-Encoding: chunked\r\n');
      return true;
    }
  }
  message._last = true;
  return false;
}

/** Completes `_header`, whose first line the writer has already. */
function composeHead(message, writer, fields) {
  addFields(message, writer, fields);
  const traits = writer.traits();
  if (message.sendDate && !(traits & HAS_DATE)) writer.addText(currentDateLine());
  let isChunked = (traits & IS_CHUNKED) !== 0;
  if (isChunked && (message.statusCode === 204 || message.statusCode === 304)) {
    // Clients differ on whether a last chunk follows, so nothing may follow at all.
    isChunked = message.shouldKeepAlive = false;
  }
  settleConnection(message, writer, traits);
  if (traits & HAS_CONTENT_LENGTH) {
    message._contentLength = Number(writer.contentLength());
  } else if (message._hasBody) {
    if (!(traits & HAS_TRANSFER_ENCODING)) isChunked = chooseFraming(message, writer, traits);
    else if (!isChunked) message._last = true;
  }
  if (traits & HAS_TRAILER && !isChunked) {
    throw error('ERR_HTTP_TRAILER_INVALID', 'Trailers are invalid with this transfer encoding');
  }
  writer.addText('\r\n');
  message.chunkedEncoding = isChunked;
  message._header = writer.text();
  message._headerSent = false;
  if (traits & HAS_EXPECT) message._send('');
}

module.exports = { addFields, composeHead, forEachListed };
