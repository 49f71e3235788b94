// `cluster` in a worker, whose servers get their sockets, or their connections, from the primary.
'use strict';

const process = require('process');
const Line = require('internal/cluster/line');
const role = require('internal/cluster/role');
const Worker = require('internal/cluster/worker');

/** The handles that came from the primary, by its keys. */
const handles = new Map();

/** Each place that is in use, with its index. */
const taken = new Set();

let line;

/** Stands for a socket on which the primary accepts. */
function dealtHandle(bound) {
  const succeed = () => 0;
  return { address: () => bound, listen: succeed, close: succeed, ref: succeed, unref: succeed };
}

function takeConnection({ key }, connection, reply) {
  const handle = handles.get(key);
  const server = handle?.owner;
  const isFull = server?._connections >= (server?.maxConnections ?? Infinity);
  const isTaken = Boolean(server && connection) && (!isFull || Boolean(server.dropMaxConnection));
  reply({ isTaken });
  if (isTaken) handle.onconnection(0, connection);
  else connection?.close();
}

function announceListening(owner, place) {
  const { address = null, family, fd, isDatagrams } = place;
  const port = owner.address()?.port ?? place.port;
  const addressType = isDatagrams ? `udp${family}` : family === 0 ? -1 : (family ?? 4);
  line.tell({ act: 'listening', where: { addressType, address, port, fd } });
}

function share(worker, owner, place, callback) {
  const isRelative = place.family === 0 && place.address[0] !== '\0';
  const address = isRelative ? require('path').resolve(place.address) : place.address;
  const nameAt = (index) => [place.isDatagrams, address, place.port, place.fd, index].join(' ');
  let index = 0;
  while (taken.has(nameAt(index))) index++;
  taken.add(nameAt(index));
  line.ask({ act: 'join', place: { ...place, address }, index }, undefined, (answer, given) => {
    if (!answer) return;
    const { status, key, bound } = answer;
    if (status < 0) {
      taken.delete(nameAt(index));
      return callback(status);
    }
    const handle = given ?? dealtHandle(bound);
    const { close } = handle;
    const announce = () => {
      worker.state = 'listening';
      announceListening(owner, place);
    };
    handle.close = () => {
      owner.off('listening', announce);
      taken.delete(nameAt(index));
      handles.delete(key);
      line.tell({ act: 'leave', key });
      close.call(handle);
    };
    handles.set(key, handle);
    owner.once('listening', announce);
    callback(0, handle);
  });
}

/** Closes the servers, and disconnects when their connections have ended. */
function windDown(worker) {
  worker.exitedAfterDisconnect = true;
  let left = handles.size + 1;
  const countDown = () => --left === 0 && process.connected && process.disconnect();
  for (const { owner } of [...handles.values()]) owner.close(countDown);
  line.ask({ act: 'leaving' }, undefined, countDown);
}

Object.assign(Worker.prototype, {
  disconnect() {
    if (this.state !== 'disconnecting' && this.state !== 'destroying') {
      this.state = 'disconnecting';
      windDown(this);
    }
    return this;
  },

  destroy() {
    if (this.state === 'destroying') return;
    this.exitedAfterDisconnect = true;
    if (!this.isConnected()) process.exit(0);
    this.state = 'destroying';
    process.once('disconnect', () => process.exit(0));
    line.ask({ act: 'leaving' }, undefined, () => process.connected && process.disconnect());
  },
});

function becomeWorker(cluster) {
  const worker = new Worker({ id: role.workerId, process, state: 'online' });
  cluster.worker = worker;
  line = new Line(process, {
    __proto__: null,
    connection: takeConnection,
    disconnect: () => worker.disconnect(),
  });
  role.share = (...args) => share(worker, ...args);
  process.once('disconnect', () => {
    worker.emit('disconnect');
    // The primary has gone without a word.
    if (!worker.exitedAfterDisconnect) process.exit(0);
  });
  line.tell({ act: 'online' });
}

module.exports = becomeWorker;
