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

function piecesOf(part, endings) {
  const blob = blobs.find(part);
  if (blob !== undefined) return blob.pieces;
  if (ArrayBuffer.isView(part)) {
    return [new Uint8Array(part.buffer, part.byteOffset, part.byteLength).slice()];
  }
  if (typeof part === 'object' && require('util/types').isAnyArrayBuffer(part)) {
    return [new Uint8Array(part).slice()];
  }
  const text = `${part}`;
  return [Buffer.from(endings === 'native' ? text.replace(/\r\n?/g, '\n') : text)];
}

function contentsOf(allPieces, type) {
  const pieces = allPieces.filter(piece => piece.length > 0);
  return { pieces, size: pieces.reduce((sum, piece) => sum + piece.length, 0), type };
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
    const { endings: givenEndings = 'transparent', type = '' } = toDictionary('options', options);
    const endings = `${givenEndings}`;
    if (endings !== 'transparent' && endings !== 'native') {
      throw invalidValue('options.endings', endings);
    }
    const pieces = Array.from(parts, part => piecesOf(part, endings)).flat();
    blobs.attach(this, contentsOf(pieces, toMediaType(type)));
  }

  get type() {
    return blobs.of(this).type;
  }

  get size() {
    return blobs.of(this).size;
  }

  slice(start = 0, end = Infinity, type = '') {
    const { pieces, size } = blobs.of(this);
    let from = toOffset(start, size);
    let to = toOffset(end, size);
    const kept = pieces.map(piece => {
      const part = piece.subarray(Math.max(from, 0), Math.max(to, 0));
      from -= piece.length;
      to -= piece.length;
      return part;
    });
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
