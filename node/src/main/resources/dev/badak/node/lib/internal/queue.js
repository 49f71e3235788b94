// A first-in, first-out queue on a ring, because an array's `shift` moves every element.
'use strict';

class Queue {
  constructor() {
    // Its size is zero or a power of two.
    this.ring = [];
    this.head = 0;
    this.length = 0;
  }

  push(item) {
    if (this.length === this.ring.length) this.grow();
    this.ring[(this.head + this.length++) & (this.ring.length - 1)] = item;
  }

  unshift(item) {
    if (this.length === this.ring.length) this.grow();
    this.head = (this.head - 1) & (this.ring.length - 1);
    this.ring[this.head] = item;
    this.length++;
  }

  /** The queue must not be empty, here and in `first` and `replaceFirst`. */
  shift() {
    const { ring, head } = this;
    const item = ring[head];
    ring[head] = undefined;
    this.head = (head + 1) & (ring.length - 1);
    this.length--;
    return item;
  }

  first() {
    return this.ring[this.head];
  }

  replaceFirst(item) {
    this.ring[this.head] = item;
  }

  at(index) {
    return this.ring[(this.head + index) & (this.ring.length - 1)];
  }

  toArray() {
    const items = [];
    for (let i = 0; i < this.length; i++) items.push(this.at(i));
    return items;
  }

  /** Empties the queue, and returns what it held. */
  takeAll() {
    const items = [];
    while (this.length > 0) items.push(this.shift());
    return items;
  }

  grow() {
    const ring = this.toArray();
    for (let room = Math.max(this.length, 4); room > 0; room--) ring.push(undefined);
    this.ring = ring;
    this.head = 0;
  }
}

module.exports = Queue;
