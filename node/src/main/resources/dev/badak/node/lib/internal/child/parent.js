// Connects a forked program to its parent.
'use strict';

const io = require('binding/io');
const Channel = require('internal/child/channel');

const EVENTS = ['message', 'disconnect'];

function connect(process) {
  const { NODE_CHANNEL_FD: fd, NODE_CHANNEL_SERIALIZATION_MODE: serialization } = process.env;
  delete process.env.NODE_CHANNEL_FD;
  delete process.env.NODE_CHANNEL_SERIALIZATION_MODE;
  const handle = /^\d+$/.test(fd) ? io.openDescriptor(Number(fd)) : null;
  if (!handle?.readStart) return;
  const channel = new Channel(process, handle, serialization);
  // The channel keeps the program alive only while something listens to it.
  const update = (isWanted) => channel.isPinned || handle[isWanted ? 'ref' : 'unref']();
  update(false);
  process.on('newListener', (event) => EVENTS.includes(event) && update(true));
  process.on('removeListener', () => update(EVENTS.some((event) => process.listenerCount(event))));
  if (process.env.NODE_UNIQUE_ID !== undefined) {
    require('internal/cluster/role').workerId = Number(process.env.NODE_UNIQUE_ID);
    delete process.env.NODE_UNIQUE_ID;
    require('cluster');
  }
}

module.exports = { connect };
