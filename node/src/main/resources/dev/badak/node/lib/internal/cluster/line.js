// The cluster's own messages between the primary and one worker.
'use strict';

const CMD = 'NODE_CLUSTER';

const ignore = () => {};

class Line {
  #peer;
  #awaited = new Map();
  #lastNumber = 0;

  /** Each action takes the message, its handle, and a function that replies. */
  constructor(peer, actions) {
    this.#peer = peer;
    peer.on('internalMessage', (message, handle) => {
      if (message.cmd !== CMD) return;
      const callback = this.#awaited.get(message.answers);
      this.#awaited.delete(message.answers);
      if (callback) return callback(message, handle);
      const reply = (answer, sent) => this.tell({ ...answer, answers: message.number }, sent);
      actions[message.act]?.(message, handle, reply);
    });
    peer.once('disconnect', () => {
      for (const callback of this.#awaited.values()) callback(null);
      this.#awaited.clear();
    });
  }

  /** Nothing comes of it if the other end has gone. */
  tell(message, handle) {
    this.#peer.send({ cmd: CMD, ...message }, handle, ignore);
  }

  /** The answer is null if the other end goes first. */
  ask(message, handle, callback) {
    this.#awaited.set(++this.#lastNumber, callback);
    this.tell({ ...message, number: this.#lastNumber }, handle);
  }
}

module.exports = Line;
