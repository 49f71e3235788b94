// What the parser accepts and refuses, which must not depend on how the input is cut up.
'use strict';

const { HTTPParser, methods } = require('_http_common');

const GET = 'GET / HTTP/1.1\r\n';
const POST = 'POST / HTTP/1.1\r\n';
const CHUNKED = `${POST}Transfer-Encoding: chunked\r\n\r\n`;
const OK = 'HTTP/1.1 200 OK\r\n';

function parse(type, pieces, leniency) {
  const parser = new HTTPParser();
  let story = '';
  parser.initialize(type, {}, 100, leniency);
  parser[HTTPParser.kOnHeaders] = trailers => {
    story += ` trailers ${trailers}`;
  };
  parser[HTTPParser.kOnHeadersComplete] = (major, minor, headers, method, url, status, reason,
      upgrades, persists) => {
    const line = url ? `${methods[method]} ${url}` : `${status} ${reason}`;
    story += `<${line} ${major}.${minor} ${JSON.stringify(headers)}`;
    story += `${upgrades ? ' upgrades' : ''}${persists ? ' persists' : ''}>`;
  };
  parser[HTTPParser.kOnBody] = bytes => {
    story += bytes;
  };
  parser[HTTPParser.kOnMessageComplete] = () => {
    story += '.';
  };
  for (const piece of pieces) {
    const outcome = parser.execute(Buffer.from(piece, 'latin1'));
    if (outcome instanceof Error) return `${story} ${outcome.code}`;
  }
  const failure = parser.finish();
  return failure ? `${story} ${failure.code}` : story;
}

function show(type, text, leniency = 0) {
  const whole = parse(type, [text], leniency);
  const trickled = parse(type, [...text], leniency);
  console.log(whole === trickled ? whole : `${whole} BUT ${trickled}`);
}

for (const text of [
  `\r\n${GET}A: \tb\xe9 \r\nempty:\r\n\r\nM-SEARCH * HTTP/1.0\r\n\r\n`,
  'GET http://a:1/b?c HTTP/1.0\r\nConnection: x, Keep-Alive\r\n\r\n',
  `${GET}Connection: upgrade\r\nUpgrade: x\r\n\r\n`,
  `${POST}Content-Length: 003\r\n\r\nabc${GET}\r\n`,
  `${CHUNKED}1;a=b;c="d\\" e"\r\nx\r\nA\r\n0123456789\r\n0\r\nSum: 1\r\n\r\n`,
  `${POST}Transfer-Encoding: gzip, Chunked\r\n\r\n0\r\n\r\n`,
  'get / HTTP/1.1\r\n\r\n',
  'GET a HTTP/1.1\r\n\r\n',
  'GET /\x01 HTTP/1.1\r\n\r\n',
  'GET / HTTP/1.2\r\n\r\n',
  'GET / HTTX/1.1\r\n\r\n',
  'GET / HTTP/1.1\n\n',
  `${GET} A: b\r\n\r\n`,
  `${GET}A : b\r\n\r\n`,
  `${GET}A: b\r\n c\r\n\r\n`,
  `${GET}A: b\n\r\n`,
  `${GET}A: b\rc\r\n\r\n`,
  `${GET}A: b\0\r\n\r\n`,
  `${GET}A: ${'x'.repeat(98)}\r\n\r\n`,
  `GET /${'x'.repeat(100)}`,
  `${GET}A: b`,
  `${GET}Connection: close\r\n\r\n${GET}\r\n`,
  `${POST}Content-Length: +1\r\n\r\na`,
  `${POST}Content-Length: ${'9'.repeat(20)}\r\n\r\n`,
  `${POST}Content-Length: ${2n ** 64n + 1n}\r\n\r\na`,
  `${POST}Content-Length: 99999999999999999900\r\n\r\na`,
  `${POST}Content-Length: 1\r\nContent-Length: 1\r\n\r\na`,
  `${POST}Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n`,
  `${POST}Transfer-Encoding: chunked\r\nContent-Length: 1\r\n\r\n`,
  `${POST}Transfer-Encoding: chunked, gzip\r\n\r\n`,
  `${POST}Transfer-Encoding: gzip\r\n\r\n`,
  `${CHUNKED}1 \r\n`,
  `${CHUNKED}1\na\r\n`,
  `${CHUNKED}1;a="\n`,
  `${CHUNKED}1\r\nab`,
  `${CHUNKED}${'f'.repeat(17)}\r\n`,
  `${CHUNKED}0\r\nContent-Length: 1\r\n\r\n`,
]) {
  show(HTTPParser.REQUEST, text);
}

for (const text of [
  'HTTP/1.1 200\r\n\r\nuntil the end',
  `HTTP/1.1 103 Hints\r\n\r\nHTTP/1.1 304 Same\r\nContent-Length: 9\r\n\r\n${OK}\r\n`,
  `${OK}Transfer-Encoding: chunked, gzip\r\n\r\nab`,
  `${OK}Content-Length: 3\r\n\r\nab`,
  'HTTP/1.1 20 OK\r\n\r\n',
  'HTTP/1.1 200 OK\n\n',
  'hello',
]) {
  show(HTTPParser.RESPONSE, text);
}

show(HTTPParser.RESPONSE, 'HTTP/1.3 200 OK\nA: b\x01\n c\n\nbody', HTTPParser.kLenientAll);
show(HTTPParser.REQUEST, `${GET}A: b\x01\r\n\r\n`, HTTPParser.kLenientHeaderValueRelaxed);
