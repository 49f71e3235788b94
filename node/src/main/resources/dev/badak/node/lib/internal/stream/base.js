// The Stream class, and what the readable and the writable side have in common.
'use strict';

const { invalidType, invalidValue, requireInteger, typeError } = require('binding/errors');
const { Buffer } = require('buffer');
const EventEmitter = require('events');

const defaultLimits = { bytes: 64 * 1024, objects: 16 };

function Stream(options) {
  EventEmitter.call(this, options);
}
inherit(Stream, EventEmitter);

Stream.prototype.pipe = function pipe(destination, options) {
  return require('internal/stream/legacy').pipeEvents(this, destination, options);
};

/** The state of one direction of a stream. Packages read these fields by name. */
class SideState {
  /** A duplex has options for one side alone: `ownMode`, and `ownLimit` of the name `ownName`. */
  constructor(options, ownMode, ownLimit, ownName) {
    this.objectMode = !!(options?.objectMode || ownMode);
    this.highWaterMark =
        checkLimit(options?.highWaterMark, 'highWaterMark') ??
        checkLimit(ownLimit, ownName) ??
        getDefaultHighWaterMark(this.objectMode);
    this.defaultEncoding = requireEncoding(options?.defaultEncoding ?? 'utf8');
    this.length = 0;
    /** True while `_read` or `_write` is on the stack, and before the first such call. */
    this.sync = true;
    this.emitClose = options?.emitClose !== false;
    this.autoDestroy = options?.autoDestroy !== false;
    this.constructed = true;
    this.destroyed = false;
    this.errored = null;
    this.errorEmitted = false;
    this.closed = false;
    this.closeEmitted = false;
  }
}

function checkLimit(limit, name) {
  if (limit === undefined || limit === null) return undefined;
  if (!Number.isInteger(limit) || limit < 0) throw invalidValue(`options.${name}`, limit);
  return limit;
}

function getDefaultHighWaterMark(objectMode) {
  return objectMode ? defaultLimits.objects : defaultLimits.bytes;
}

function setDefaultHighWaterMark(objectMode, value) {
  defaultLimits[objectMode ? 'objects' : 'bytes'] = requireInteger('value', value, 0);
}

function requireEncoding(encoding) {
  if (encoding === 'utf8' || Buffer.isEncoding(encoding)) return encoding;
  const shown = typeof encoding === 'string' ? encoding : require('util').inspect(encoding);
  throw typeError('ERR_UNKNOWN_ENCODING', `Unknown encoding: ${shown}`);
}

function viewAsBuffer(view) {
  // The first test only spares nearly every chunk the slower second one.
  if (view.constructor === Buffer || view instanceof Buffer) return view;
  return Buffer.from(view.buffer, view.byteOffset, view.byteLength);
}

function notBytes(chunk) {
  return invalidType(
      'chunk', 'of type string or an instance of Buffer, TypedArray, or DataView', chunk);
}

/** Streams are plain functions, as old code calls them without `new`. */
function inherit(Child, Parent) {
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
  Object.setPrototypeOf(Child, Parent);
}

/** Copies accessors to a prototype, hidden from for-in as a class's would be. */
function defineAccessors(prototype, accessors) {
  for (const name of Object.keys(accessors)) {
    const descriptor = Object.getOwnPropertyDescriptor(accessors, name);
    descriptor.enumerable = false;
    Object.defineProperty(prototype, name, descriptor);
  }
}

module.exports = {
  SideState, Stream, defineAccessors, getDefaultHighWaterMark, inherit, notBytes, requireEncoding,
  setDefaultHighWaterMark, viewAsBuffer,
};
