// The body of a request or a response, and the members through which both classes give it.
'use strict';

const { Buffer } = require('buffer');
const { Blob, bytesOfBlob, isBlob } = require('internal/blob');
const { FormData, entriesOf } = require('internal/fetch/form-data');
const { URLSearchParams } = require('internal/url/search_params');
const { ReadLock, readables } = require('internal/web/streams/readable-core');
const { isAnyArrayBuffer, isUint8Array } = require('util/types');

function byteStream(source, highWaterMark = 0) {
  const { ReadableStream } = require('internal/web/streams/readable');
  return new ReadableStream({ ...source, type: 'bytes' }, { highWaterMark });
}

function closeByteStream(controller) {
  controller.close();
  controller.byobRequest?.respond(0);
}

function streamOfBytes(bytes) {
  return byteStream({
    start(controller) {
      if (bytes.length > 0) controller.enqueue(new Uint8Array(bytes));
      controller.close();
    },
  });
}

function streamOfIterable(iterable) {
  let iterator;
  return byteStream({
    async pull(controller) {
      iterator ??= iterable[Symbol.asyncIterator]();
      for (let step = await iterator.next(); !step.done; step = await iterator.next()) {
        const bytes = isUint8Array(step.value) ? step.value : Buffer.from(step.value);
        if (bytes.length > 0) return controller.enqueue(new Uint8Array(bytes));
      }
      closeByteStream(controller);
    },
    cancel: () => iterator?.return?.(),
  });
}

function requireChunk(chunk) {
  if (!isUint8Array(chunk)) throw new TypeError('Received non-Uint8Array chunk');
  return chunk;
}

/** Either bytes, which never change and get a stream only if one is asked for, or a stream. */
class Body {
  #stream;
  #isTaken = false;
  /** Whether anything but this object may hold the stream. */
  isShared = false;

  constructor(bytes, stream = null) {
    this.bytes = bytes;
    this.#stream = stream;
  }

  get stream() {
    this.isShared = true;
    if (this.#stream === null) {
      this.#stream = streamOfBytes(this.#isTaken ? [] : this.bytes);
      if (this.#isTaken) this.#stream.getReader().read();
    }
    return this.#stream;
  }

  get isUsed() {
    return this.#stream === null ? this.#isTaken : readables.of(this.#stream).isDisturbed;
  }

  get isUnusable() {
    return this.isUsed || this.#stream?.locked === true;
  }

  clone() {
    if (this.bytes !== null) return new Body(this.bytes);
    const { tee } = require('internal/web/streams/tee');
    const [kept, given] = tee(readables.of(this.stream), true);
    this.#stream = kept;
    return new Body(null, given);
  }

  /** Moves the content to a new body, and leaves this one used. */
  take() {
    if (this.bytes !== null) {
      this.#isTaken = true;
      this.#stream?.getReader().read();
      return new Body(this.bytes);
    }
    const { TransformStream } = require('internal/web/streams/transform');
    return new Body(null, this.stream.pipeThrough(new TransformStream()));
  }

  /** Gives a buffer that must not be changed or handed to the program. */
  async read() {
    if (this.bytes !== null) return this.take().bytes;
    const lock = new ReadLock(readables.of(this.stream), false);
    const chunks = [];
    for (;;) {
      const chunk = await new Promise((resolve, reject) => {
        lock.read({ chunk: (value) => resolve([value]), close: () => resolve([]), fail: reject });
      });
      if (chunk.length === 0) return Buffer.concat(chunks);
      chunks.push(requireChunk(chunk[0]));
    }
  }
}

const asBuffer = (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

function fixedContentOf(value) {
  if (typeof value === 'string') {
    return { bytes: Buffer.from(value), type: 'text/plain;charset=UTF-8' };
  }
  if (isBlob(value)) return { bytes: asBuffer(bytesOfBlob(value)), type: value.type };
  if (ArrayBuffer.isView(value) || isAnyArrayBuffer(value)) {
    return { bytes: asBuffer(bytesOfBlob(new Blob([value]))) };
  }
  if (value instanceof URLSearchParams) {
    const type = 'application/x-www-form-urlencoded;charset=UTF-8';
    return { bytes: Buffer.from(`${value}`), type };
  }
  const entries = entriesOf(value);
  if (entries) return require('internal/fetch/multipart').encodeMultipart(entries);
  return fixedContentOf(`${value}`);
}

/** Makes a body of what a program gave, and adds its type to headers that have none. */
function toBody(value, headers) {
  if (readables.find(value) !== undefined) {
    const body = new Body(null, value);
    if (!body.isUnusable) return body;
    throw new TypeError('Response body object should not be disturbed or locked');
  }
  if (typeof value === 'object' && typeof value[Symbol.asyncIterator] === 'function') {
    return new Body(null, streamOfIterable(value));
  }
  const { bytes, type } = fixedContentOf(value);
  if (type) headers.setDefault('content-type', type);
  return new Body(bytes);
}

/** Undefined unless the text is a valid media type. */
function parseMediaType(text) {
  const { MIMEType } = require('internal/util/mime');
  try {
    return new MIMEType(text);
  } catch {
    return undefined;
  }
}

/** Of several types in one header, the last valid one counts. */
function mediaTypeOf(headers) {
  const types = headers.get('content-type')?.match(/(?:[^,"]|"(?:[^"\\]|\\.)*"?)+/g) ?? [];
  return types.map(parseMediaType).findLast((type) => type && type.essence !== '*/*');
}

function textOf(bytes) {
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return bytes.toString('utf8', hasMark ? 3 : 0);
}

function formOf(bytes, type) {
  if (type?.essence === 'multipart/form-data') {
    const { decodeMultipart } = require('internal/fetch/multipart');
    try {
      return decodeMultipart(bytes, type.params.get('boundary'));
    } catch (cause) {
      throw new TypeError('Failed to parse body as FormData.', { cause });
    }
  }
  if (type?.essence !== 'application/x-www-form-urlencoded') {
    throw new TypeError(
      'Content-Type was not one of "multipart/form-data" or "application/x-www-form-urlencoded".');
  }
  const form = new FormData();
  for (const [name, value] of new URLSearchParams(`?${bytes}`)) form.append(name, value);
  return form;
}

/** `states` is the brand of the class, whose state has a `body` or null, and `headers`. */
function defineBodyMembers(Class, states) {
  function usableBody(self) {
    const body = states.of(self).body ?? new Body(Buffer.alloc(0));
    if (body.isUnusable) throw new TypeError('Body is unusable: Body has already been read');
    return body;
  }

  Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors({
    get body() {
      return states.of(this).body?.stream ?? null;
    },

    get bodyUsed() {
      return states.of(this).body?.isUsed ?? false;
    },

    async blob() {
      const bytes = await usableBody(this).read();
      return new Blob([bytes], { type: mediaTypeOf(states.of(this).headers) ?? '' });
    },

    async arrayBuffer() {
      return new Uint8Array(await usableBody(this).read()).buffer;
    },

    async text() {
      return textOf(await usableBody(this).read());
    },

    async json() {
      return JSON.parse(textOf(await usableBody(this).read()));
    },

    async formData() {
      return formOf(await usableBody(this).read(), mediaTypeOf(states.of(this).headers));
    },

    async bytes() {
      return new Uint8Array(await usableBody(this).read());
    },

    textStream() {
      const { TextDecoderStream } = require('internal/web/streams/codecs');
      return usableBody(this).stream.pipeThrough(new TextDecoderStream());
    },
  }));
}

module.exports = {
  Body, byteStream, closeByteStream, defineBodyMembers, parseMediaType, requireChunk, toBody,
};
