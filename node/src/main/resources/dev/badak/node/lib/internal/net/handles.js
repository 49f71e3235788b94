// Opens and binds the handles of connections and of datagram sockets.
'use strict';

const { systemError } = require('binding/io');
const { adopt, newConnection } = require('binding/net');
const { statusNamed } = require('internal/net/errors');

/** The family of a Unix socket. The others are 4 and 6. */
const UNIX = 0;

const anyAddress = (family) => (family === 4 ? '0.0.0.0' : '::');

/** The handle must be open. Returns a status. */
function bind(handle, { address, port, reuseAddr, reusePort, ipv6Only }) {
  let status = reuseAddr ? handle.setOption('SO_REUSEADDR', 1) : 0;
  if (reusePort) status ||= handle.setOption('SO_REUSEPORT', 1);
  if (handle.family === 6) status ||= handle.setOption('IPV6_V6ONLY', ipv6Only ? 1 : 0);
  status ||= handle.bind(address, port);
  // As Node says it, to be the same on every system.
  return status < 0 && status === statusNamed('ENOENT') ? statusNamed('EACCES') : status;
}

/**
 * Opens a connection's handle at a place, which has an `fd`, or a `family`, an `address` and a
 * `port`. Without a family it is every address of the machine, and the place learns which.
 */
function openAt(handle, place) {
  if (place.fd !== undefined) return adopt(handle, place.fd);
  if (place.family === undefined) {
    Object.assign(place, { family: 6, address: anyAddress(6) });
    const status = openAt(handle, place);
    if (status === 0 || status === statusNamed('EADDRINUSE')) return status;
    Object.assign(place, { family: 4, address: anyAddress(4) });
  }
  const reuseAddr = place.family !== UNIX;
  const status = handle.open(place.family) || bind(handle, { ...place, reuseAddr });
  return status || (place.mode ? grantAccess(place) : 0);
}

/** Adds to the permissions of a Unix socket's file. Returns a status. */
function grantAccess({ address, mode }) {
  const fs = require('fs');
  try {
    fs.chmodSync(address, fs.statSync(address).mode | mode);
    return 0;
  } catch (error) {
    return error.errno;
  }
}

function adoptConnection(fd, syscall) {
  const handle = newConnection();
  const status = adopt(handle, fd);
  if (status < 0) throw systemError(status, syscall);
  return handle;
}

module.exports = { UNIX, adoptConnection, anyAddress, bind, openAt };
