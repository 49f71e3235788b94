// `FileHandle`: a descriptor that knows when it has been closed, and waits for its users first.
'use strict';

const { error, requireBoolean, requireObject } = require('binding/errors');
const { handleBrand, promises } = require('binding/fs');
const EventEmitter = require('events');

const WEB_CHUNK_SIZE = 16384;

/** Keeps a handle's descriptor open until the function that it returns is called. */
let hold;

/** Checks an entry of a transfer list, and gives the function that takes its descriptor. */
let moverOf;

function bare(result) {
  return { __proto__: null, ...result };
}

class FileHandle extends EventEmitter {
  #fd;
  #users = 0;
  #closing = null;
  #onUnused = null;
  #hasWebStream = false;
  #isTransferred = false;

  static {
    hold = handle => handle.#hold();
    moverOf = handle => (#fd in handle ? handle.#mover() : undefined);
    Object.defineProperty(this.prototype, handleBrand, { value: true });
  }

  constructor(fd) {
    super();
    this.#fd = fd;
  }

  get fd() {
    return this.#fd;
  }

  /** How the file was opened decides whether a write appends. */
  appendFile(data, options) {
    return FileHandle.#use(this, 'writeFile', data, options);
  }

  chmod(mode) {
    return FileHandle.#use(this, 'fchmod', mode);
  }

  chown(uid, gid) {
    return FileHandle.#use(this, 'fchown', uid, gid);
  }

  datasync() {
    return FileHandle.#use(this, 'fdatasync');
  }

  sync() {
    return FileHandle.#use(this, 'fsync');
  }

  read(...args) {
    return FileHandle.#use(this, 'read', ...args).then(bare);
  }

  readv(buffers, position) {
    return FileHandle.#use(this, 'readv', buffers, position).then(bare);
  }

  readFile(options) {
    return FileHandle.#use(this, 'readFile', options);
  }

  stat(options) {
    return FileHandle.#use(this, 'fstat', options);
  }

  truncate(length = 0) {
    return FileHandle.#use(this, 'ftruncate', length);
  }

  utimes(atime, mtime) {
    return FileHandle.#use(this, 'futimes', atime, mtime);
  }

  write(data, offset, length, position) {
    return FileHandle.#use(this, 'write', data, offset, length, position).then(bare);
  }

  writev(buffers, position) {
    return FileHandle.#use(this, 'writev', buffers, position).then(bare);
  }

  writeFile(data, options) {
    return FileHandle.#use(this, 'writeFile', data, options);
  }

  createReadStream(options = undefined) {
    return require('internal/fs/read-stream').createReadStream(undefined, { ...options, fd: this });
  }

  createWriteStream(options = undefined) {
    const { createWriteStream } = require('internal/fs/write-stream');
    return createWriteStream(undefined, { ...options, fd: this });
  }

  readLines(options = undefined) {
    const input = this.createReadStream(options);
    return require('readline').createInterface({ input, crlfDelay: Infinity });
  }

  readableWebStream(options = {}) {
    const { autoClose = false } = requireObject('options', options);
    requireBoolean('options.autoClose', autoClose);
    if (this.#closing !== null || this.#hasWebStream) {
      const state = this.#closing === null ? 'locked' : 'closed';
      throw error('ERR_INVALID_STATE', `Invalid state: The FileHandle is ${state}`);
    }
    this.#hasWebStream = true;
    return webStreamOf(this, autoClose);
  }

  /** An own property, so that it works when it is passed on without its handle. */
  close = () => {
    if (this.#closing === null) {
      const { promise, resolve } = Promise.withResolvers();
      this.#closing = promise;
      this.#onUnused = () => {
        resolve(promises.close(this.#fd));
        this.#fd = -1;
      };
      this.#hold()();
      this.emit('close');
    }
    return this.#closing;
  };

  async [Symbol.asyncDispose]() {
    await this.close();
  }

  #hold() {
    this.#users++;
    return () => {
      if (--this.#users === 0 && this.#fd !== -1) this.#onUnused?.();
    };
  }

  #mover() {
    if (this.#users > 0 || this.#closing !== null) {
      throw new DOMException('Cannot transfer FileHandle while in use', 'DataCloneError');
    }
    return () => {
      const carrier = require('binding/port').carryDescriptor(this.#fd);
      this.#fd = -1;
      this.#closing = Promise.resolve();
      this.#isTransferred = true;
      return carrier;
    };
  }

  static async #use(handle, operation, ...args) {
    if (!(#fd in Object(handle))) {
      throw error('ERR_INTERNAL_ASSERTION', 'handle must be an instance of FileHandle');
    }
    if (handle.#fd === -1) {
      const problem = handle.#isTransferred ? 'The FileHandle has been transferred' : 'file closed';
      throw Object.assign(new Error(problem), { code: 'EBADF', syscall: operation });
    }
    const release = handle.#hold();
    try {
      return await promises[operation](handle.#fd, ...args);
    } finally {
      release();
    }
  }
}

function webStreamOf(handle, autoClose) {
  let isOver = false;
  const end = controller => {
    if (isOver) return;
    isOver = true;
    controller?.close();
    controller?.byobRequest?.respond(0);
  };
  const { ReadableStream } = require('stream/web');
  return new ReadableStream({
    type: 'bytes',
    autoAllocateChunkSize: WEB_CHUNK_SIZE,
    start(controller) {
      handle.once('close', () => end(controller));
    },
    async pull(controller) {
      const { bytesRead } = await handle.read(controller.byobRequest.view);
      if (bytesRead > 0 && !isOver) return controller.byobRequest.respond(bytesRead);
      return autoClose ? handle.close() : end(controller);
    },
    async cancel() {
      end(undefined);
      if (autoClose) await handle.close();
    },
  });
}

async function open(path, flags, mode) {
  return new FileHandle(await promises.open(path, flags, mode));
}

module.exports = { adopt: fd => new FileHandle(fd), hold, moverOf, open };
