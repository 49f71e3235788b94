// The sockets that the primary holds for its workers. Either each worker gets a copy of one, or the
// primary accepts its connections and deals them out in turn.
'use strict';

const { adopt, newConnection, newDatagrams } = require('binding/net');
const { bind, openAt } = require('internal/net/handles');

function openDatagrams(handle, place) {
  if (place.fd !== undefined) return adopt(handle, place.fd);
  return handle.open(place.family) || bind(handle, place);
}

/** The socket lasts until its last member, which is the line to a worker, has left. */
class SharedPort {
  members = new Set();

  constructor(key, place) {
    this.key = key;
    this.handle = place.isDatagrams ? newDatagrams() : newConnection();
    this.status = (place.isDatagrams ? openDatagrams : openAt)(this.handle, place);
  }

  join(member, reply) {
    this.members.add(member);
    reply({ key: this.key, status: 0 }, this.handle);
  }

  leave(member) {
    this.members.delete(member);
    if (this.members.size === 0) this.handle.close();
  }
}

class DealingPort extends SharedPort {
  #idle = new Set();
  #waiting = [];

  constructor(key, place) {
    super(key, place);
    this.status ||= this.handle.listen(place.backlog);
    this.handle.onconnection = (status, connection) => {
      if (status < 0) return;
      this.#waiting.push(connection);
      this.#deal();
    };
  }

  join(member, reply) {
    this.members.add(member);
    reply({ key: this.key, status: 0, bound: this.handle.address() });
    this.#idle.add(member);
    this.#deal();
  }

  leave(member) {
    super.leave(member);
    this.#idle.delete(member);
    if (this.members.size > 0) return;
    for (const connection of this.#waiting.splice(0)) connection.close();
  }

  #deal() {
    while (this.#idle.size > 0 && this.#waiting.length > 0) {
      const [member] = this.#idle;
      this.#idle.delete(member);
      this.#offer(member, this.#waiting.shift());
    }
  }

  #offer(member, connection) {
    member.ask({ act: 'connection', key: this.key }, connection, (answer) => {
      // A worker that has died may have begun to serve it, so nobody else can.
      if (!answer || answer.isTaken || this.members.size === 0) connection.close();
      else this.#waiting.unshift(connection);
      if (this.members.has(member)) this.#idle.add(member);
      this.#deal();
    });
  }
}

const ports = new Map();

function leave(member, key) {
  const port = ports.get(key);
  if (!port?.members.has(member)) return;
  port.leave(member);
  if (port.members.size === 0) ports.delete(key);
}

/** `index` tells apart a worker's servers at one place, of which only port 0 can have several. */
function join(member, { place, index }, isDealt, reply) {
  const key = [place.isDatagrams, place.address, place.port, place.fd, index].join(' ');
  const Port = isDealt && !place.isDatagrams ? DealingPort : SharedPort;
  const port = ports.get(key) ?? new Port(key, place);
  if (port.status < 0) {
    port.handle.close();
    reply({ status: port.status });
    return;
  }
  ports.set(key, port);
  port.join(member, reply);
}

function leaveAll(member) {
  for (const key of [...ports.keys()]) leave(member, key);
}

module.exports = { join, leave, leaveAll };
