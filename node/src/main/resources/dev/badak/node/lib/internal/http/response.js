// http.ServerResponse.
'use strict';

const { error, invalidValue, requireInteger, requireObject } = require('binding/errors');
const wire = require('binding/http');
const { headersSent, invalidStatus } = require('internal/http/errors');
const { addFields, composeHead, forEachListed } = require('internal/http/head');
const { FIELDS, OWNER, VALIDATION } = require('internal/http/keys');
const { channels } = require('internal/http/observers');
const { OutgoingMessage } = require('internal/http/outgoing');
const { assign, close } = require('internal/http/output');
const STATUS_CODES = require('internal/http/statuses');
const { inherit } = require('internal/stream/base');

/** RFC 8288: a target in angle brackets, and then parameters. */
const LINK = /^<[^<>\r\n]*>(?:\s*;\s*[^;="\s]+(?:=(?:"[^"\r\n]*"|[^;"\s]*))?)*$/;

function ServerResponse(request, options) {
  OutgoingMessage.call(this, options);
  this.req = request;
  this.sendDate = true;
  if (request.method === 'HEAD') this._hasBody = false;
  if (request.httpVersionMajor < 1 || request.httpVersionMinor < 1) {
    this.useChunkedEncodingByDefault = /\bchunked\b/i.test(request.headers?.te);
    this.shouldKeepAlive = false;
  }
  if (channels.serverCreated.hasSubscribers) {
    channels.serverCreated.publish({ request, response: this });
  }
}
inherit(ServerResponse, OutgoingMessage);

/** What `writeHead` is given replaces what was set before, but may itself repeat a name. */
function mergeFields(response, given) {
  if (Array.isArray(given)) {
    forEachListed(given, name => name && response.removeHeader(name));
    forEachListed(given, (name, value) => name && response.appendHeader(name, value));
  } else {
    for (const name of Object.keys(given)) {
      if (name) response.setHeader(name, given[name]);
    }
  }
}

function linkValueOf(links) {
  const list = Array.isArray(links) ? links : [links];
  for (const link of list) {
    if (typeof link === 'string' && LINK.test(link)) continue;
    const example = '</styles.css>; rel=preload; as=style';
    throw invalidValue('hints', link, `must be an array or string of format "${example}"`);
  }
  return list.join(', ');
}

function closeCurrentResponse() {
  if (this._httpMessage) close(this._httpMessage);
}

Object.assign(ServerResponse.prototype, {
  statusCode: 200,
  statusMessage: undefined,
  _expect_continue: false,
  _sent100: false,

  writeHead(statusCode, reasonOrFields, lastArgument) {
    if (this._header) throw headersSent('write');
    const status = statusCode | 0;
    if (status < 100 || status > 999) throw invalidStatus(statusCode);
    const hasReason = typeof reasonOrFields === 'string';
    const given = hasReason ? lastArgument : lastArgument ?? reasonOrFields;
    this.statusMessage =
        hasReason ? reasonOrFields : this.statusMessage || STATUS_CODES[status] || 'unknown';
    this.statusCode = status;
    if (given && this[FIELDS]) mergeFields(this, given);
    const writer = wire.createWriter(this[VALIDATION], false);
    writer.addStatus(status, this.statusMessage);
    if (status < 200 || status === 204 || status === 304) this._hasBody = false;
    // A client that was never told to go on may or may not send its body now.
    if (this._expect_continue && !this._sent100) this.shouldKeepAlive = false;
    composeHead(this, writer, this[FIELDS] ?? given);
    return this;
  },

  _implicitHeader() {
    this.writeHead(this.statusCode);
  },

  writeInformation(status, fields, callback) {
    if (typeof fields === 'function') return this.writeInformation(status, undefined, fields);
    if (this._header) throw headersSent('write');
    if (requireInteger('statusCode', status, 100, 199) === 101) throw invalidStatus(status);
    const writer = wire.createWriter(this[VALIDATION], false);
    writer.addStatus(status, STATUS_CODES[status] ?? 'unknown');
    addFields(this, writer, fields);
    if (status === 100) this._sent100 = true;
    return this._writeRaw(`${writer.text()}\r\n`, 'latin1', callback);
  },

  writeContinue(callback) {
    this.writeInformation(100, undefined, callback);
  },

  writeProcessing(callback) {
    this.writeInformation(102, undefined, callback);
  },

  writeEarlyHints(hints, callback) {
    const { link, ...others } = requireObject('hints', hints);
    const links = linkValueOf(link ?? []);
    if (links !== '') this.writeInformation(103, { Link: links, ...others }, callback);
  },

  /** A response that a program made by itself has no connection to tell it of a 'close'. */
  assignSocket(socket) {
    if (socket._httpMessage) {
      throw error('ERR_HTTP_SOCKET_ASSIGNED', 'ServerResponse has an already assigned socket');
    }
    if (!this[OWNER]) socket.on('close', closeCurrentResponse);
    assign(this, socket);
    this.emit('socket', socket);
    this._flush();
  },

  detachSocket(socket) {
    if (!this[OWNER]) socket.removeListener('close', closeCurrentResponse);
    socket._httpMessage = null;
    this.socket = null;
  },
});

module.exports = { ServerResponse };
