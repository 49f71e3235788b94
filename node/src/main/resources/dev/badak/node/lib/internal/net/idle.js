// A socket's time-out. Activity only notes the time, and the timer looks at that when it fires. So
// a busy socket, whose limit an HTTP server changes twice a request, never moves a timer.
'use strict';

const { now } = require('binding/performance');
const { setTimeout, clearTimeout } = require('timers');

class IdleWatch {
  #socket;
  #limit = 0;
  #activeAt = 0;
  #timer = null;
  #timerDue = 0;

  constructor(socket) {
    this.#socket = socket;
  }

  /** A limit of 0 is none. */
  setLimit(milliseconds) {
    this.#limit = milliseconds;
    this.touch();
  }

  touch() {
    if (this.#limit === 0) return;
    this.#activeAt = now();
    if (this.#timer === null || this.#timerDue > this.#activeAt + this.#limit) {
      this.#wait(this.#activeAt, this.#limit);
    }
  }

  stop() {
    this.#limit = 0;
    clearTimeout(this.#timer);
    this.#timer = null;
  }

  #wait(time, delay) {
    clearTimeout(this.#timer);
    const due = (this.#timerDue = time + delay);
    this.#timer = setTimeout(() => this.#check(due), Math.ceil(delay)).unref();
  }

  #check(due) {
    this.#timer = null;
    if (this.#limit === 0) return;
    const deadline = this.#activeAt + this.#limit;
    const time = Math.max(now(), due);
    if (deadline > time) this.#wait(time, deadline - time);
    else this.#socket._onTimeout();
  }
}

module.exports = IdleWatch;
