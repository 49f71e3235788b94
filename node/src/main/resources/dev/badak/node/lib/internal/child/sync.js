// Runs a child to its end, for `spawnSync`.
'use strict';

const binding = require('binding/child');
const errors = require('binding/errors');
const { Buffer } = require('buffer');
const process = require('process');
const { readSlots, spawnError } = require('internal/child/stdio');

function bytesOf(input, encoding) {
  if (typeof input === 'string') return Buffer.from(input, encoding);
  if (ArrayBuffer.isView(input)) return input;
  const expected = 'of type string or an instance of Buffer, TypedArray, or DataView';
  throw errors.invalidType('options.stdio[0]', expected, input);
}

function runToEnd(command) {
  const slots = readSlots(command.stdio || 'pipe');
  if (slots.some((slot) => slot.isChannel)) {
    throw errors.error('ERR_IPC_SYNC_FORK', 'IPC cannot be used with synchronous forks');
  }
  const encoding = command.encoding === 'buffer' ? undefined : command.encoding;
  const input = command.input ? bytesOf(command.input, encoding) : undefined;
  if (input) slots[0] = { fd: binding.PIPE };
  const outcome = binding.spawnSync({ ...command, input, descriptors: slots.map(({ fd }) => fd) });
  const { pid } = outcome;
  if (pid < 0) {
    const error = spawnError(pid, 'spawnSync', command);
    const nothing = { stdout: undefined, stderr: undefined };
    return { error, status: null, signal: null, output: null, pid: 0, ...nothing };
  }
  const output = outcome.output.map((bytes, index) => {
    if (!bytes || !slots[index].relay) return bytes && encoding ? bytes.toString(encoding) : bytes;
    process[slots[index].relay].write(bytes);
    return null;
  });
  return {
    ...(outcome.error < 0 && { error: spawnError(outcome.error, 'spawnSync', command) }),
    status: outcome.signal ? null : outcome.status,
    signal: outcome.signal ? require('internal/process/signals').signalName(outcome.signal) : null,
    output,
    pid,
    stdout: output[1],
    stderr: output[2],
  };
}

module.exports = { runToEnd };
