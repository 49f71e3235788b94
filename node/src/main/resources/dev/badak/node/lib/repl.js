// node:repl.
'use strict';

const {
  REPL_MODE_SLOPPY, REPL_MODE_STRICT, Recoverable, isValidSyntax,
} = require('internal/repl/evaluation');
const { REPLServer, writer } = require('internal/repl/server');

module.exports = {
  start: (...options) => new REPLServer(...options),
  writer,
  REPLServer,
  REPL_MODE_SLOPPY,
  REPL_MODE_STRICT,
  Recoverable,
  isValidSyntax,
};

Object.defineProperty(module.exports, 'builtinModules', {
  get: () => require('module').builtinModules.filter((name) => !/^_|:/.test(name)),
  configurable: true,
});
