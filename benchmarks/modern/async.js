// Crawls a site held in memory: await, Promise.all, a semaphore, a channel and an async generator.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

class Semaphore {
  constructor(permits) {
    this.permits = permits;
    this.waiting = [];
  }

  async guard(task) {
    if (this.permits > 0) this.permits--;
    else await new Promise((resolve) => this.waiting.push(resolve));
    try {
      return await task();
    } finally {
      if (this.waiting.length > 0) this.waiting.shift()();
      else this.permits++;
    }
  }
}

class Channel {
  constructor() {
    this.items = [];
    this.closed = false;
    this.wake = null;
  }

  send(item) {
    this.items.push(item);
    this.wake?.();
  }

  close() {
    this.closed = true;
    this.wake?.();
  }

  async *[Symbol.asyncIterator]() {
    while (!this.closed || this.items.length > 0) {
      if (this.items.length > 0) {
        yield this.items.shift();
      } else {
        await new Promise((resolve) => (this.wake = resolve));
        this.wake = null;
      }
    }
  }
}

function makeSite(size) {
  const pages = Array.from({ length: size }, () => ({
    words: random(900),
    busy: random(4) === 0 ? 1 + random(2) : 0,
    links: [random(size), random(size), random(size)],
  }));
  return async (id) => {
    const page = await pages[id];
    if (page.busy-- > 0) return { status: 503 };
    return { status: 200, body: async () => page };
  };
}

async function download(request, id) {
  for (let attempts = 1; ; attempts++) {
    const response = await request(id);
    if (response.status === 200) return { page: await response.body(), attempts };
  }
}

async function crawl(request, size, channel) {
  const connections = new Semaphore(6);
  const seen = new Uint8Array(size);
  async function visit(id) {
    if (seen[id]) return 0;
    seen[id] = 1;
    const fetched = await connections.guard(() => download(request, id));
    channel.send(fetched);
    const counts = await Promise.all(fetched.page.links.map(visit));
    return counts.reduce((sum, count) => sum + count, 1);
  }
  return visit(0).finally(() => channel.close());
}

async function index(channel) {
  let total = 0;
  for await (const item of channel) total += item.page.words * item.attempts;
  return total;
}

globalThis.run = async function () {
  seed = 1;
  let pages = 0;
  let words = 0;
  for (let site = 0; site < 40; site++) {
    const channel = new Channel();
    await Promise.all([
      crawl(makeSite(400), 400, channel).then((count) => (pages += count)),
      index(channel).then((count) => (words += count)),
    ]);
  }
  const result = `${pages} ${words}`;
  if (result !== '15064 9330109') throw new Error(`wrong result: ${result}`);
};
