// The two formats of messages between processes, which are Node's, so that either end may be Node.
// Each has `encode(message)`, and `decoder()`, which makes a function from a chunk to its messages.
'use strict';

const { Buffer } = require('buffer');

const NEWLINE = 10;
const HEADER_BYTES = 4;

/** A line of JSON for each message. */
const json = {
  encode: (message) => Buffer.from(`${JSON.stringify(message)}\n`),

  decoder() {
    let held = [];
    return (chunk) => {
      const end = chunk.lastIndexOf(NEWLINE);
      if (end < 0) {
        held.push(chunk);
        return [];
      }
      const lines = Buffer.concat([...held, chunk.subarray(0, end)]).toString().split('\n');
      held = [chunk.subarray(end + 1)];
      return lines.map((line) => JSON.parse(line));
    };
  },
};

/** A big-endian length, and then the serialization of `v8` with a tag before each host object. */
function advanced() {
  const { DefaultSerializer, DefaultDeserializer } = require('v8');
  const [VIEW, OTHER] = [0, 1];

  class Writer extends DefaultSerializer {
    _writeHostObject(object) {
      const isView = ArrayBuffer.isView(object);
      this.writeUint32(isView ? VIEW : OTHER);
      return isView ? super._writeHostObject(object) : this.writeValue({ ...object });
    }
  }

  class Reader extends DefaultDeserializer {
    _readHostObject() {
      return this.readUint32() === VIEW ? super._readHostObject() : this.readValue();
    }
  }

  function encode(message) {
    const writer = new Writer();
    writer.writeHeader();
    writer.writeValue(message);
    const frame = Buffer.concat([Buffer.alloc(HEADER_BYTES), writer.releaseBuffer()]);
    frame.writeUInt32BE(frame.length - HEADER_BYTES);
    return frame;
  }

  function decoder() {
    let held = [];
    let size = 0;
    let needed = HEADER_BYTES;
    return (chunk) => {
      const messages = [];
      held.push(chunk);
      size += chunk.length;
      while (size >= needed) {
        const bytes = held.length === 1 ? held[0] : Buffer.concat(held);
        held = [bytes];
        needed = HEADER_BYTES + bytes.readUInt32BE();
        if (size < needed) break;
        const reader = new Reader(bytes.subarray(HEADER_BYTES, needed));
        reader.readHeader();
        messages.push(reader.readValue());
        held = [bytes.subarray(needed)];
        size -= needed;
        needed = HEADER_BYTES;
      }
      return messages;
    };
  }

  return { encode, decoder };
}

module.exports = { formatNamed: (name) => (name === 'advanced' ? advanced() : json) };
