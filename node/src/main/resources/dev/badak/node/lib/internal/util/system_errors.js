// The names and descriptions of the system's error numbers, for `util`.
'use strict';

const errors = require('binding/errors');
const { systemErrors } = require('binding/inspect');

const getSystemErrorMap = () => new Map(systemErrors());
const known = getSystemErrorMap();

function describe(number) {
  errors.requireNumber('err', number);
  if (number >= 0 || !Number.isSafeInteger(number)) {
    throw errors.outOfRange('err', 'a negative integer', number);
  }
  return known.get(number) ?? Array(2).fill(`Unknown system error ${number}`);
}

function _errnoException(errno, syscall, detail) {
  const [code] = describe(errno);
  const error = new Error(`${syscall} ${code}${detail ? ` ${detail}` : ''}`);
  return Object.assign(error, { errno, code, syscall });
}

function _exceptionWithHostPort(errno, syscall, address, port, local) {
  const place = port > 0 ? `${address}:${port}` : address;
  const detail = [place, local && `- Local (${local})`].filter(Boolean).join(' ');
  return Object.assign(_errnoException(errno, syscall, detail), { address }, port && { port });
}

module.exports = {
  getSystemErrorMap,
  getSystemErrorName: (number) => describe(number)[0],
  getSystemErrorMessage: (number) => describe(number)[1],
  _errnoException,
  _exceptionWithHostPort,
};
