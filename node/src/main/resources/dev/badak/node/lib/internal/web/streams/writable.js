// WritableStream, its writer and its controller: their public faces.
'use strict';

const { brand, defineInterface, illegalConstructor } = require('internal/web/interface');
const { attempt, badRange, defineNodeView, requireUnderlying, toStrategy } =
    require('internal/web/streams/support');
const { WritableCore, WriteLock, writables } = require('internal/web/streams/writable-core');

const locks = brand('WritableStreamDefaultWriter');
const controlled = brand('WritableStreamDefaultController');

class WritableStream {
  constructor(sink = {}, strategy = undefined) {
    const { type } = requireUnderlying('sink', sink);
    if (type !== undefined) throw badRange('type', type);
    const core = new WritableCore(this, sink, toStrategy(strategy, 1));
    core.start(controlled.attach({ __proto__: WritableStreamDefaultController.prototype }, core));
  }

  get locked() {
    return writables.of(this).lock !== null;
  }

  abort(reason = undefined) {
    return attempt(() => writables.of(this).requireUnlocked().abort(reason));
  }

  close() {
    return attempt(() => writables.of(this).requireUnlocked().close());
  }

  getWriter() {
    writables.of(this);
    return new WritableStreamDefaultWriter(this);
  }
}
defineInterface(WritableStream, stream => {
  const { lock, state } = writables.of(stream);
  return { locked: lock !== null, state };
});
defineNodeView(WritableStream, writables, { writable: core => core.state === 'writable' });

class WritableStreamDefaultWriter {
  constructor(stream) {
    locks.attach(this, new WriteLock(writables.ofArgument('stream', stream)));
  }

  get closed() {
    return attempt(() => locks.of(this).closed.promise);
  }

  get desiredSize() {
    return locks.of(this).requireCore().desiredSize;
  }

  get ready() {
    return attempt(() => locks.of(this).ready.promise);
  }

  abort(reason = undefined) {
    return attempt(() => locks.of(this).requireCore().abort(reason));
  }

  close() {
    return attempt(() => locks.of(this).requireCore().close());
  }

  releaseLock() {
    locks.of(this).release();
  }

  write(chunk = undefined) {
    return attempt(() => locks.of(this).write(chunk));
  }
}
defineInterface(WritableStreamDefaultWriter, writer => {
  const { core, closed, ready } = locks.of(writer);
  const desiredSize = core?.desiredSize;
  return { stream: core?.stream, close: closed.promise, ready: ready.promise, desiredSize };
});

class WritableStreamDefaultController {
  constructor() {
    throw illegalConstructor();
  }

  get signal() {
    return controlled.of(this).abortController.signal;
  }

  error(reason = undefined) {
    controlled.of(this).failIfOpen(reason);
  }
}
defineInterface(
    WritableStreamDefaultController, controller => ({ stream: controlled.of(controller).stream }));

module.exports = { WritableStream, WritableStreamDefaultController, WritableStreamDefaultWriter };
