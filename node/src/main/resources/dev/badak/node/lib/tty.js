// The `tty` module. Its streams load when they are first named, since most packages want `isatty`.
'use strict';

const { isTerminal } = require('binding/io');
const { defineLazy } = require('binding/lazy');

function isatty(fd) {
  return isTerminal(fd);
}

exports.isatty = isatty;
defineLazy(exports, 'ReadStream', () => require('internal/tty/streams').ReadStream);
defineLazy(exports, 'WriteStream', () => require('internal/tty/streams').WriteStream);
