// Reads the `stdio` option.
'use strict';

const { IGNORE, PIPE } = require('binding/child');
const errors = require('binding/errors');
const { ownsProcess, systemError } = require('binding/io');

function expand(kind) {
  if (['ignore', 'inherit', 'overlapped', 'pipe'].includes(kind)) return [kind, kind, kind];
  throw errors.invalidValue('stdio', kind);
}

/** Inside another Java program the standard streams have no descriptors, so output is relayed. */
function inherit(fd) {
  if (ownsProcess || fd > 2) return { fd };
  return fd === 0 ? { fd: IGNORE } : { fd: PIPE, relay: fd === 1 ? 'stdout' : 'stderr' };
}

function readSlot(given, index) {
  const entry = given ?? (index <= 2 ? 'pipe' : 'ignore');
  if (entry === 'ignore') return { fd: IGNORE };
  if (entry === 'pipe' || entry === 'overlapped' || entry < 0) return { fd: PIPE };
  if (entry === 'ipc') return { fd: PIPE, isChannel: true };
  if (entry === 'inherit') return inherit(index);
  const fd = typeof entry === 'number' ? entry : entry.fd;
  if (Number.isInteger(fd) && fd >= 0) return inherit(fd);
  if (entry._handle?.fd >= 0) return { ...inherit(entry._handle.fd), socket: entry };
  if (typeof entry === 'string' || ArrayBuffer.isView(entry)) {
    const shown = require('util').inspect(entry);
    const problem = 'Asynchronous forks do not support Buffer, TypedArray, DataView or string';
    throw errors.typeError('ERR_INVALID_SYNC_FORK_INPUT', `${problem} input: ${shown}`);
  }
  throw errors.invalidValue('stdio', entry);
}

/**
 * A slot for each of the child's descriptors. Its `fd` is one of ours, IGNORE or PIPE. It may be
 * the channel, belong to a `socket`, or `relay` to a stream of `process`.
 */
function readSlots(stdio) {
  const entries = typeof stdio === 'string' ? expand(stdio) : stdio;
  if (!Array.isArray(entries)) throw errors.invalidValue('stdio', stdio);
  const length = Math.max(3, entries.length);
  const slots = Array.from({ length }, (_, index) => readSlot(entries[index], index));
  if (slots.filter((slot) => slot.isChannel).length > 1) {
    throw errors.error('ERR_IPC_ONE_PIPE', 'Child process can have only one IPC pipe');
  }
  return slots;
}

/** For a child that did not start, or that was stopped. */
function spawnError(status, syscall, { file, args }) {
  const error = systemError(status, `${syscall} ${file}`);
  return Object.assign(error, { path: file, spawnargs: args.slice(1) });
}

module.exports = { expand, readSlots, spawnError };
