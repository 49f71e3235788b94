// Sends one request over `http` or `https`, and gives the head of its response. The content is
// left in a Node stream.
'use strict';

const { onAbort } = require('internal/abort');
const { requireChunk } = require('internal/fetch/body');
const { dispatcherOf, sendThrough } = require('internal/fetch/dispatcher');
const { HeaderList } = require('internal/fetch/headers');
const { failure, headersToSend, lengthMismatch } = require('internal/fetch/outgoing');
const { clearTimeout, setTimeout } = require('timers');

const CONNECT_TIMEOUT = 10_000;
const SILENCE_TIMEOUT = 300_000;
/** Shorter than servers usually wait, so that a request seldom meets a closing connection. */
const IDLE_TIMEOUT = 4000;

/** The ports of other protocols, which a crafted request could be mistaken for a message of. */
const BAD_PORTS = new Set([
  1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102,
  103, 104, 109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465,
  512, 513, 514, 515, 526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993,
  995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668,
  6669, 6679, 6697, 10080,
]);

const agents = {};

/** It goes through the same proxy as the global agent, if that has one. */
function agentFor(protocol) {
  const { Agent, globalAgent } = require(protocol.slice(0, -1));
  const proxyEnv = globalAgent?.options?.proxyEnv;
  if (!agents[protocol] || agents[protocol].options.proxyEnv !== proxyEnv) {
    agents[protocol] = new Agent({ keepAlive: true, timeout: IDLE_TIMEOUT, proxyEnv });
  }
  return agents[protocol];
}

const closedEarly = () => failure('SocketError', 'SOCKET', 'other side closed');

/** `http` reports a connection that ended too soon as a reset, though no system call failed. */
function asCause(error) {
  const isEarlyEnd =
    error?.code === 'ECONNRESET' && /^(aborted|socket hang up)/.test(error.message);
  return isEarlyEnd ? closedEarly() : error;
}

function roomIn(outgoing) {
  return new Promise((resolve) => {
    const resume = () => {
      outgoing.off('drain', resume).off('close', resume);
      resolve();
    };
    outgoing.on('drain', resume).on('close', resume);
  });
}

/** `length` is null unless the program declared one, and nothing beyond it is ever sent. */
async function upload(stream, length, outgoing) {
  const reader = stream.getReader();
  outgoing.once('close', () => reader.cancel(outgoing.errored ?? undefined).catch(() => {}));
  let sent = 0;
  for (let step = await reader.read(); !step.done; step = await reader.read()) {
    sent += requireChunk(step.value).length;
    if (length !== null && sent > Number(length)) throw lengthMismatch();
    if (!outgoing.write(step.value) && !outgoing.destroyed) await roomIn(outgoing);
  }
  if (outgoing.destroyed) return;
  if (length !== null && sent < Number(length)) throw lengthMismatch();
  outgoing.end();
}

function limitWaits(outgoing, url) {
  let incoming = null;
  outgoing.once('socket', (socket) => {
    if (!socket.connecting) return;
    const timer = setTimeout(() => outgoing.destroy(failure('ConnectTimeoutError',
      'CONNECT_TIMEOUT', `Connect Timeout Error (attempted address: ${url.host})`)),
    CONNECT_TIMEOUT).unref();
    socket.once(socket.encrypted ? 'secureConnect' : 'connect', () => clearTimeout(timer));
    outgoing.once('close', () => clearTimeout(timer));
  });
  outgoing.once('response', (response) => (incoming = response));
  outgoing.setTimeout(SILENCE_TIMEOUT).on('timeout', () => {
    // The agent's shorter limit also applies to a socket that is still connecting.
    if (outgoing.socket?.connecting) return;
    if (incoming === null) {
      outgoing.destroy(failure('HeadersTimeoutError', 'HEADERS_TIMEOUT', 'Headers Timeout Error'));
    } else if (!incoming.isPaused()) {
      incoming.destroy(failure('BodyTimeoutError', 'BODY_TIMEOUT', 'Body Timeout Error'));
    }
  });
}

function headOf(incoming) {
  const { rawHeaders, statusCode: status, statusMessage: statusText } = incoming;
  const headers = new HeaderList();
  for (let i = 0; i < rawHeaders.length; i += 2) {
    headers.append(rawHeaders[i].toLowerCase(), rawHeaders[i + 1]);
  }
  return { status, statusText, headers, content: incoming };
}

function sendDirectly(request, headers) {
  const { url, method, body, signal } = request;
  const length = headers.get('content-length');
  const isLast = request.headers.get('connection')?.toLowerCase() === 'close';
  const fields = ['host', url.host, 'connection', isLast ? 'close' : 'keep-alive'];
  fields.push(...headers.spelt.flat());
  if (body?.bytes === null && length === null) fields.push('transfer-encoding', 'chunked');
  const agent = agentFor(url.protocol);
  const { ClientRequest } = require('http');
  const outgoing = new ClientRequest({
    agent,
    protocol: url.protocol,
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: url.port || agent.defaultPort,
    path: url.pathname + url.search,
    method,
    headers: fields,
    setHost: false,
  });
  limitWaits(outgoing, url);
  return new Promise((resolve, reject) => {
    const fail = (reason) => {
      reject(reason);
      outgoing.destroy();
    };
    if (signal) outgoing.once('close', onAbort(signal, () => fail(signal.reason)));
    outgoing.on('error', (error) => {
      reject(asCause(error));
      if (outgoing.res?.complete === false) outgoing.res.destroy(error);
    });
    outgoing.once('close', () => outgoing.res || reject(closedEarly()));
    outgoing.once('upgrade', (_, socket) => {
      socket.destroy();
      reject(failure('SocketError', 'SOCKET', 'bad upgrade'));
    });
    outgoing.once('response', (incoming) => resolve(headOf(incoming)));
    if (body?.bytes === null) upload(body.stream, length, outgoing).catch(fail);
    else outgoing.end(body?.bytes);
  });
}

function exchange(request) {
  if (BAD_PORTS.has(Number(request.url.port))) throw new Error('bad port');
  const headers = headersToSend(request);
  const dispatcher = dispatcherOf(request);
  return dispatcher ? sendThrough(dispatcher, request, headers) : sendDirectly(request, headers);
}

module.exports = { asCause, exchange };
