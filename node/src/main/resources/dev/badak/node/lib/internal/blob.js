// Blob and File. A blob is a list of byte arrays that never change, so blobs can share them.
'use strict';

const { invalidValue, typeError } = require('binding/errors');
const { Buffer } = require('buffer');
const { brand, defineInterface, requireArguments, toDictionary } =
    require('internal/web/interface');

const blobs = brand('Blob');
const files = brand('File');

function toMediaType(given) {
  const type = `${given}`;
  return /[^ -~]/.test(type) ? '' : type.toLowerCase();
}

function isBinary(part) {
  return typeof part === 'object' &&
      (ArrayBuffer.isView(part) || isBlob(part) || require('util/types').isAnyArrayBuffer(part));
}

function piecesOf(part, endings) {
  if (typeof part === 'string') {
    return [Buffer.from(endings === 'native' ? part.replace(/\r\n?/g, '\n') : part)];
  }
  if (isBlob(part)) return blobs.of(part).pieces;
  const { buffer = part, byteOffset, byteLength } = part;
  // A detached buffer counts as empty.
  return byteLength === 0 ? [] : [new Uint8Array(buffer, byteOffset, byteLength).slice()];
}

function contentsOf(allPieces, type) {
  const pieces = allPieces.filter(piece => piece.length > 0);
  let size = 0;
  const ends = pieces.map(piece => size += piece.length);
  return { pieces, ends, size, type };
}

/** Finds the first by halving, so that cutting up a blob of many pieces is not quadratic. */
function piecesBetween({ pieces, ends }, from, to) {
  let index = 0;
  for (let beyond = ends.length; index < beyond;) {
    const middle = (index + beyond) >>> 1;
    if (ends[middle] > from) beyond = middle;
    else index = middle + 1;
  }
  const kept = [];
  for (let position = from; position < to; position = ends[index++]) {
    const start = ends[index] - pieces[index].length;
    kept.push(pieces[index].subarray(position - start, to - start));
  }
  return kept;
}

function joined({ pieces, size }) {
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

/** A negative position counts from the end, and a half rounds to the even neighbour. */
function toOffset(position, size) {
  const exact = +position || 0;
  const whole = Math.abs(exact % 1) === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
  return whole < 0 ? Math.max(size + whole, 0) : Math.min(whole, size);
}

function streamOf({ pieces }) {
  const { ReadableStream } = require('internal/web/streams/readable');
  let next = 0;
  return new ReadableStream({
    type: 'bytes',
    pull(controller) {
      if (next < pieces.length) {
        controller.enqueue(new Uint8Array(pieces[next++]));
      } else {
        controller.close();
        controller.byobRequest?.respond(0);
      }
    },
  });
}

class Blob {
  constructor(parts = [], options = undefined) {
    if (Object(parts) !== parts || typeof parts[Symbol.iterator] !== 'function') {
      throw typeError('ERR_INVALID_ARG_TYPE', 'Value cannot be converted to sequence.');
    }
    const converted = Array.from(parts, part => isBinary(part) ? part : `${part}`);
    const given = toDictionary('options', options);
    const { endings: givenEndings = 'transparent' } = given;
    const endings = `${givenEndings}`;
    if (endings !== 'transparent' && endings !== 'native') {
      throw invalidValue('options.endings', endings);
    }
    const { type = '' } = given;
    const pieces = converted.flatMap(part => piecesOf(part, endings));
    blobs.attach(this, contentsOf(pieces, toMediaType(type)));
  }

  get type() {
    return blobs.of(this).type;
  }

  get size() {
    return blobs.of(this).size;
  }

  slice(start = 0, end = Infinity, type = '') {
    const contents = blobs.of(this);
    const kept =
        piecesBetween(contents, toOffset(start, contents.size), toOffset(end, contents.size));
    return blobs.attach({ __proto__: Blob.prototype }, contentsOf(kept, toMediaType(type)));
  }

  async arrayBuffer() {
    return joined(blobs.of(this)).buffer;
  }

  async text() {
    return new (require('util').TextDecoder)().decode(joined(blobs.of(this)));
  }

  async bytes() {
    return joined(blobs.of(this));
  }

  stream() {
    return streamOf(blobs.of(this));
  }

  textStream() {
    const { TextDecoderStream } = require('internal/web/streams/codecs');
    return streamOf(blobs.of(this)).pipeThrough(new TextDecoderStream());
  }
}

function describeBlob(blob) {
  const { size, type } = blobs.of(blob);
  return { size, type };
}
defineInterface(Blob, describeBlob);

class File extends Blob {
  constructor(parts, name, options = undefined) {
    requireArguments(arguments.length, 'fileBits', 'fileName');
    super(parts, options);
    const { lastModified = Date.now() } = toDictionary('options', options);
    files.attach(this, { name: `${name}`.toWellFormed(), lastModified: +lastModified || 0 });
  }

  get name() {
    return files.of(this).name;
  }

  get lastModified() {
    return files.of(this).lastModified;
  }
}
defineInterface(File, file => ({ ...describeBlob(file), ...files.of(file) }));

function isBlob(value) {
  return blobs.find(value) !== undefined;
}

function bytesOfBlob(blob) {
  return joined(blobs.of(blob));
}

module.exports = { Blob, File, bytesOfBlob, isBlob };
