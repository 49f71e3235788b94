// A search engine with an LRU cache: Map and Set with string, number and object keys, and WeakMap.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const SYLLABLES = ['ka', 'lo', 'mi', 'ne', 'ru', 'sa', 'ti', 'vo', 'an', 'el', 'or', 'um'];
const syllable = () => SYLLABLES[random(1 + random(SYLLABLES.length))];
const word = () => syllable() + syllable() + syllable();

class LruCache {
  constructor(capacity) {
    this.capacity = capacity;
    this.entries = new Map();
    this.hits = 0;
  }

  fetch(key, compute) {
    let value = this.entries.get(key);
    if (this.entries.delete(key)) this.hits++;
    else value = compute();
    this.entries.set(key, value);
    if (this.entries.size > this.capacity) this.entries.delete(this.entries.keys().next().value);
    return value;
  }
}

class Index {
  constructor() {
    this.postings = new Map();
    this.frequencies = new WeakMap();
  }

  add(article) {
    const counts = new Map();
    for (const term of article.words) counts.set(term, (counts.get(term) ?? 0) + 1);
    this.frequencies.set(article, counts);
    for (const term of counts.keys()) {
      if (!this.postings.has(term)) this.postings.set(term, new Set());
      this.postings.get(term).add(article);
    }
  }

  remove(article) {
    for (const term of new Set(article.words)) {
      const articles = this.postings.get(term);
      articles.delete(article);
      if (articles.size === 0) this.postings.delete(term);
    }
  }

  /** The score of each author who has an article with both terms. */
  search(first, second) {
    const scores = new Map();
    const others = this.postings.get(second);
    this.postings.get(first)?.forEach((article) => {
      if (!others?.has(article)) return;
      const counts = this.frequencies.get(article);
      const score = counts.get(first) * counts.get(second);
      scores.set(article.author, (scores.get(article.author) ?? 0) + score);
    });
    return scores;
  }
}

globalThis.run = function () {
  seed = 1;
  const index = new Index();
  const articles = Array.from({ length: 800 }, () => ({
    author: random(200),
    words: Array.from({ length: 50 }, word),
  }));
  articles.forEach((article) => index.add(article));
  articles.filter((article) => article.author % 4 === 0).forEach((old) => index.remove(old));

  const cache = new LruCache(300);
  const cited = new Set();
  let total = 0;
  for (let i = 0; i < 2000; i++) {
    const first = word();
    const second = 'kaka' + syllable();
    const scores = cache.fetch(`${first} ${second}`, () => index.search(first, second));
    for (const [author, score] of scores) {
      total += score;
      cited.add(author);
    }
  }
  const result = `${total} ${cited.size} ${cache.hits} ${index.postings.size}`;
  if (result !== '85645 146 206 1443') throw new Error(`wrong result: ${result}`);
};
