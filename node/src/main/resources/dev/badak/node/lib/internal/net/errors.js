// The errors of sockets, which name the address that they are about.
'use strict';

const errors = require('binding/errors');
const { systemError } = require('binding/io');

const placeOf = (address, port) => (port > 0 ? `${address}:${port}` : address);

function addPlace(error, message, address, port) {
  const { stack } = error;
  if (typeof stack === 'string') error.stack = stack.replace(error.message, () => message);
  return Object.assign(error, { message, address }, port ? { port } : null);
}

/** Such as "connect ECONNREFUSED 127.0.0.1:80". */
function addressError(status, syscall, address, port, remark = '') {
  const error = systemError(status, syscall);
  const place = placeOf(address, port);
  return addPlace(error, `${error.message}${place ? ` ${place}` : ''}${remark}`, address, port);
}

/** Such as "listen EADDRINUSE: address already in use :::80". */
function listenError(status, address, port) {
  const error = systemError(status, 'listen');
  const description = require('internal/util/system_errors').getSystemErrorMessage(status);
  const place = placeOf(address, port);
  const message = `${error.message}: ${description}${place ? ` ${place}` : ''}`;
  return addPlace(error, message, address, port);
}

const statusNamed = (code) => -require('os').constants.errno[code];

module.exports = {
  addressError,
  listenError,
  statusNamed,
  namedError: (code, syscall) => systemError(statusNamed(code), syscall),
  blocked: (ip) => errors.error('ERR_IP_BLOCKED', `IP(${ip}) is blocked by net.BlockList`),
  invalidAddress: (ip) => errors.typeError('ERR_INVALID_IP_ADDRESS', `Invalid IP address: ${ip}`),
};
