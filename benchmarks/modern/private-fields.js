// A stock exchange that matches limit orders: private fields and methods, accessors, inheritance.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

class Account {
  #cash = 0;
  #shares = 0;

  settle(shares, price) {
    this.#shares += shares;
    this.#cash -= shares * price;
  }

  worthAt(price) {
    return this.#cash + this.#shares * price;
  }
}

class Order {
  static #issued = 0;
  #id = Order.#issued++;
  #account;
  #price;
  #open;

  constructor(account, price, quantity) {
    this.#account = account;
    this.#price = price;
    this.#open = quantity;
  }

  static restartNumbering() {
    Order.#issued = 0;
  }

  get price() {
    return this.#price;
  }

  get open() {
    return this.#open;
  }

  precedes(other) {
    if (this.#price === other.#price) return this.#id < other.#id;
    return this.side * (this.#price - other.#price) > 0;
  }

  fill(quantity, price) {
    this.#open -= quantity;
    this.#account.settle(this.side * quantity, price);
  }
}

class Bid extends Order {
  get side() {
    return 1;
  }
}

class Offer extends Order {
  get side() {
    return -1;
  }
}

class OrderQueue {
  #heap = [];

  get best() {
    return this.#heap[0];
  }

  add(order) {
    this.#siftUp(this.#heap.push(order) - 1);
  }

  removeBest() {
    const last = this.#heap.pop();
    if (this.#heap.length === 0) return;
    this.#heap[0] = last;
    this.#siftDown(0);
  }

  #siftUp(index) {
    while (index > 0 && this.#promote(index, (index - 1) >> 1)) index = (index - 1) >> 1;
  }

  #siftDown(index) {
    const size = this.#heap.length;
    for (let child = 2 * index + 1; child < size; child = 2 * index + 1) {
      if (child + 1 < size && this.#heap[child + 1].precedes(this.#heap[child])) child++;
      if (!this.#promote(child, index)) return;
      index = child;
    }
  }

  #promote(child, parent) {
    const order = this.#heap[child];
    if (!order.precedes(this.#heap[parent])) return false;
    this.#heap[child] = this.#heap[parent];
    this.#heap[parent] = order;
    return true;
  }
}

class Exchange {
  #bids = new OrderQueue();
  #offers = new OrderQueue();
  #lastPrice = 1000;
  #volume = 0;

  get lastPrice() {
    return this.#lastPrice;
  }

  get volume() {
    return this.#volume;
  }

  submit(order) {
    const buying = order instanceof Bid;
    this.#match(order, buying ? this.#offers : this.#bids);
    if (order.open > 0) (buying ? this.#bids : this.#offers).add(order);
  }

  #match(order, waiting) {
    while (order.open > 0) {
      const other = waiting.best;
      if (other === undefined || order.side * (order.price - other.price) < 0) return;
      const quantity = Math.min(order.open, other.open);
      order.fill(quantity, other.price);
      other.fill(quantity, other.price);
      this.#lastPrice = other.price;
      this.#volume += quantity;
      if (other.open === 0) waiting.removeBest();
    }
  }
}

globalThis.run = function () {
  seed = 1;
  Order.restartNumbering();
  const accounts = Array.from({ length: 50 }, () => new Account());
  const exchange = new Exchange();
  for (let i = 0; i < 120000; i++) {
    const Kind = random(2) === 0 ? Bid : Offer;
    const price = exchange.lastPrice + random(21) - 10;
    exchange.submit(new Kind(accounts[random(accounts.length)], price, 1 + random(100)));
  }
  const worths = accounts.map((account) => account.worthAt(exchange.lastPrice));
  const result = `${worths.reduce((a, b) => a + b)} ${Math.max(...worths)} ${exchange.volume}`;
  if (result !== '0 33329 2518460') throw new Error(`wrong result: ${result}`);
};
