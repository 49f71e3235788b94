// The methods of `dgram.Socket` that set its options and its multicast groups.
'use strict';

const errors = require('binding/errors');
const { systemError } = require('binding/io');
const { PORT } = require('internal/dgram/port');
const { statusNamed } = require('internal/net/errors');

function check(status, syscall) {
  if (status < 0) throw systemError(status, syscall);
}

function setHops(socket, syscall, option, ttl, lowest) {
  const hops = errors.requireNumber('ttl', ttl) | 0;
  const isValid = hops >= lowest && hops <= 255;
  check(isValid ? socket[PORT].live().setOption(option, hops) : statusNamed('EINVAL'), syscall);
  return ttl;
}

function setMembership(socket, syscall, group, via, source) {
  const port = socket[PORT];
  const joins = syscall.startsWith('add');
  const handle = port.live();
  check(port.open() || handle.setMembership(joins, group, via ?? undefined, source), syscall);
}

function setGroup(socket, syscall, group, via) {
  socket[PORT].live();
  if (!group) {
    throw errors.typeError('ERR_MISSING_ARGS', 'The "multicastAddress" argument must be specified');
  }
  setMembership(socket, syscall, group, via);
}

function setSource(socket, syscall, source, group, via) {
  socket[PORT].live();
  errors.requireString('sourceAddress', source);
  setMembership(socket, syscall, errors.requireString('groupAddress', group), via, source);
}

function checkSize(result, option) {
  if (result >= 0) return result;
  const syscall = option === 'SO_RCVBUF' ? 'uv_recv_buffer_size' : 'uv_send_buffer_size';
  const { code } = systemError(result, syscall);
  const message = require('internal/util/system_errors').getSystemErrorMessage(result);
  const text = `Could not get or set buffer size: ${syscall} returned ${code} (${message})`;
  const error = errors.error('ERR_SOCKET_BUFFER_SIZE', text);
  Object.defineProperty(error, 'name', {
    value: 'SystemError', configurable: true, writable: true,
  });
  const info = { errno: result, code, message, syscall };
  throw Object.assign(error, { info, errno: result, syscall });
}

function setSize(socket, option, size) {
  if (size >>> 0 !== size) {
    throw errors.typeError('ERR_SOCKET_BAD_BUFFER_SIZE', 'Buffer size must be a positive integer');
  }
  const handle = socket[PORT].live();
  checkSize(size < 2 ** 31 ? handle.setOption(option, size) : statusNamed('EINVAL'), option);
}

const getSize = (socket, option) => checkSize(socket[PORT].live().getOption(option), option);

module.exports = {
  setBroadcast(isOn) {
    check(this[PORT].live().setOption('SO_BROADCAST', isOn ? 1 : 0), 'setBroadcast');
  },

  setTTL(ttl) {
    return setHops(this, 'setTTL', 'IP_TTL', ttl, 1);
  },

  setMulticastTTL(ttl) {
    return setHops(this, 'setMulticastTTL', 'IP_MULTICAST_TTL', ttl, -1);
  },

  setMulticastLoopback(isOn) {
    check(this[PORT].live().setOption('IP_MULTICAST_LOOP', isOn ? 1 : 0), 'setMulticastLoopback');
    return isOn;
  },

  setMulticastInterface(address) {
    const handle = this[PORT].live();
    errors.requireString('interfaceAddress', address);
    check(handle.setMulticastInterface(address), 'setMulticastInterface');
  },

  addMembership(group, via) {
    setGroup(this, 'addMembership', group, via);
  },

  dropMembership(group, via) {
    setGroup(this, 'dropMembership', group, via);
  },

  addSourceSpecificMembership(source, group, via) {
    setSource(this, 'addSourceSpecificMembership', source, group, via);
  },

  dropSourceSpecificMembership(source, group, via) {
    setSource(this, 'dropSourceSpecificMembership', source, group, via);
  },

  setRecvBufferSize(size) {
    setSize(this, 'SO_RCVBUF', size);
  },

  setSendBufferSize(size) {
    setSize(this, 'SO_SNDBUF', size);
  },

  getRecvBufferSize() {
    return getSize(this, 'SO_RCVBUF');
  },

  getSendBufferSize() {
    return getSize(this, 'SO_SNDBUF');
  },

  getSendQueueSize() {
    return this[PORT].outbox.reduce((sum, { bytes }) => sum + bytes.byteLength, 0);
  },

  getSendQueueCount() {
    return this[PORT].outbox.length;
  },
};
