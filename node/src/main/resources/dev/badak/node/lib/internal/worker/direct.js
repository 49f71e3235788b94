// `postMessageToThread`. The message brings along a port for the answer, which closes without one
// if the thread does not exist or ends first.
'use strict';

const errors = require('binding/errors');
const ports = require('binding/port');
const thread = require('binding/thread');
const { createPort } = require('internal/messaging/port');
const { ports: handles } = require('internal/messaging/event');
const { transfersOf } = require('internal/messaging/transfer-list');
const process = require('process');
const { clearTimeout, setTimeout } = require('timers');

const PROBLEMS = {
  SAME_THREAD: 'Cannot send a message to the same thread',
  FAILED: 'Cannot find the destination thread or listener',
  ERRORED: 'The destination thread threw an error while processing the message',
  TIMEOUT: 'Sending a message to another thread timed out',
};

const failure = (name) => errors.error(`ERR_WORKER_MESSAGING_${name}`, PROBLEMS[name]);

async function send(threadId, value, transferList, timeout) {
  if (typeof transferList === 'number' && timeout === undefined) {
    return send(threadId, value, undefined, transferList);
  }
  if (timeout !== undefined && !(errors.requireNumber('timeout', timeout) >= 0)) {
    throw errors.outOfRange('timeout', '>= 0', timeout);
  }
  if (threadId === thread.id) throw failure('SAME_THREAD');
  const [near, far] = ports.createPair();
  let timer;
  try {
    const reply = createPort(far);
    const transfers = [reply, ...(transfersOf(transferList) ?? [])];
    thread.sendTo(threadId, { value, source: thread.id, reply }, transfers);
    const answer = await new Promise((resolve) => {
      ports.listen(near, (event, word) => resolve(event === 'message' ? word : 'FAILED'));
      ports.setStarted(near, true);
      ports.setRef(near, true);
      if (timeout < 2 ** 31) timer = setTimeout(resolve, timeout, 'TIMEOUT');
    });
    if (answer !== 'DELIVERED') throw failure(answer);
  } finally {
    clearTimeout(timer);
    ports.close(near);
  }
}

function receive({ value, source, reply }) {
  let answer;
  try {
    answer = process.emit('workerMessage', value, source) ? 'DELIVERED' : 'FAILED';
  } catch {
    answer = 'ERRORED';
  }
  ports.send(handles.of(reply), answer);
  ports.close(handles.of(reply));
}

module.exports = { receive, send };
