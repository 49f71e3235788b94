// The counts behind a histogram. A bucket's width grows with its values, by powers of two, so that
// every value keeps a fixed number of significant figures.
'use strict';

const log2 = (value) =>
  value < 2 ** 32 ? 31 - Math.clz32(value) : 63 - Math.clz32(Math.floor(value / 2 ** 32));

class Buckets {
  /** The count of each bucket that is not empty, by its lowest value. */
  #counts = new Map();

  #unitBits;
  #precisionBits;
  #highest;

  count = 0;
  exceeds = 0;

  /** The time of the last recordDelta(). */
  lastReading;

  constructor(lowest, highest, figures) {
    this.#unitBits = log2(lowest);
    this.#precisionBits = Math.ceil(Math.log2(2 * 10 ** figures));
    this.#highest = highest;
  }

  /** A value that can be cloned, for `restore`. */
  save() {
    const { count, exceeds } = this;
    return [this.#counts, this.#unitBits, this.#precisionBits, this.#highest, count, exceeds];
  }

  static restore(saved) {
    const made = new Buckets(1, 1, 1);
    [made.#counts, made.#unitBits, made.#precisionBits, made.#highest, made.count, made.exceeds] =
      saved;
    return made;
  }

  #width(value) {
    return 2 ** Math.max(this.#unitBits, log2(value) + 1 - this.#precisionBits);
  }

  record(value, times = 1) {
    if (value > this.#highest) {
      this.exceeds += times;
      return;
    }
    const low = value - (value % this.#width(value));
    this.#counts.set(low, (this.#counts.get(low) ?? 0) + times);
    this.count += times;
  }

  add(other) {
    for (const { low, count } of other.sorted()) this.record(low, count);
    this.exceeds += other.exceeds;
  }

  reset() {
    this.#counts.clear();
    this.count = this.exceeds = 0;
    this.lastReading = undefined;
  }

  sorted() {
    return [...this.#counts]
      .sort(([a], [b]) => a - b)
      .map(([low, count]) => {
        const width = this.#width(low);
        return { low, middle: low + Math.floor(width / 2), high: low + width - 1, count };
      });
  }

  /** The mean of a function of the values. */
  average(fn) {
    return (
      this.sorted().reduce((sum, { middle, count }) => sum + fn(middle) * count, 0) / this.count
    );
  }

  percentile(percent) {
    let needed = Math.max(Math.round((percent / 100) * this.count), 1);
    return this.sorted().find(({ count }) => (needed -= count) <= 0)?.high ?? 0;
  }

  /** The values at 0, 50, 75, 87.5… percent, up to the last bucket, and then at 100. */
  percentiles() {
    const table = new Map();
    const buckets = this.sorted();
    let percent = 0;
    let seen = 0;
    for (const { low, count } of buckets) {
      seen += count;
      for (; percent <= (100 * seen) / this.count; percent += (100 - percent) / 2) {
        table.set(percent, low);
        if (seen === this.count) break;
      }
    }
    return table.set(100, buckets.at(-1)?.low ?? 0);
  }
}

module.exports = { Buckets };
