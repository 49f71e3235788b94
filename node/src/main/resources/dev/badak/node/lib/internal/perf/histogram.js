// Histograms: those that a program records in, and the one of the event loop's delay.
'use strict';

const errors = require('binding/errors');
const { now } = require('binding/performance');
const { Buckets } = require('internal/perf/buckets');
const { brand, illegalConstructor } = require('internal/web/interface');
const { clearInterval, setInterval } = require('timers');

const { requireInteger, requireObject } = errors;

const INT64_MAX = 2n ** 63n - 1n;

const histograms = brand('Histogram');

const create = (Class, buckets) => histograms.attach(Object.create(Class.prototype), buckets);

function requirePositive(name, value, min = 1) {
  if (typeof value !== 'bigint') return requireInteger(name, value, min);
  if (value < min || value > INT64_MAX)
    throw errors.outOfRange(name, `>= ${min} && <= ${INT64_MAX}`, value);
  return Number(value);
}

/** Records the nanoseconds since the last call. */
function recordDelta(buckets) {
  const reading = now();
  if (buckets.lastReading !== undefined) {
    buckets.record(Math.max(Math.round((reading - buckets.lastReading) * 1e6), 1));
  }
  buckets.lastReading = reading;
}

class Histogram {
  constructor() {
    throw illegalConstructor();
  }

  get count() {
    return histograms.of(this).count;
  }

  get countBigInt() {
    return BigInt(this.count);
  }

  get min() {
    return Number(this.minBigInt);
  }

  get minBigInt() {
    return BigInt(histograms.of(this).sorted()[0]?.low ?? INT64_MAX);
  }

  get max() {
    return histograms.of(this).sorted().at(-1)?.high ?? 0;
  }

  get maxBigInt() {
    return BigInt(this.max);
  }

  get mean() {
    return histograms.of(this).average((value) => value);
  }

  get exceeds() {
    return histograms.of(this).exceeds;
  }

  get exceedsBigInt() {
    return BigInt(this.exceeds);
  }

  get stddev() {
    const { mean } = this;
    return Math.sqrt(histograms.of(this).average((value) => (value - mean) ** 2));
  }

  percentile(percentile) {
    if (!(errors.requireNumber('percentile', percentile) > 0 && percentile <= 100)) {
      throw errors.outOfRange('percentile', '> 0 && <= 100', percentile);
    }
    return histograms.of(this).percentile(percentile);
  }

  percentileBigInt(percentile) {
    return BigInt(this.percentile(percentile));
  }

  get percentiles() {
    return histograms.of(this).percentiles();
  }

  get percentilesBigInt() {
    return new Map([...this.percentiles].map(([percent, value]) => [percent, BigInt(value)]));
  }

  reset() {
    histograms.of(this).reset();
  }

  toJSON() {
    const { count, min, max, mean, exceeds, stddev, percentiles } = this;
    return { count, min, max, mean, exceeds, stddev, percentiles: Object.fromEntries(percentiles) };
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    if (depth < 0) return `[${this.constructor.name}]`;
    const { count, min, max, mean, exceeds, stddev, percentiles } = this;
    return `Histogram ${inspect({ min, max, mean, exceeds, stddev, count, percentiles }, options)}`;
  }
}

class RecordableHistogram extends Histogram {
  record(value) {
    histograms.of(this).record(requirePositive('val', value));
  }

  recordDelta() {
    recordDelta(histograms.of(this));
  }

  add(other) {
    histograms.of(this).add(requireRecordable('other', other));
  }
}

function requireRecordable(name, value) {
  if (value instanceof RecordableHistogram) return histograms.of(value);
  throw errors.invalidType(name, 'an instance of RecordableHistogram', value);
}

function createHistogram(options = {}) {
  const {
    lowest = 1,
    highest = Number.MAX_SAFE_INTEGER,
    figures = 3,
  } = requireObject('options', options);
  const unit = requirePositive('options.lowest', lowest);
  const limit = requirePositive('options.highest', highest, 2 * unit);
  const buckets = new Buckets(unit, limit, requireInteger('options.figures', figures, 1, 5));
  return create(RecordableHistogram, buckets);
}

const monitors = brand('ELDHistogram');

/** Samples the time between the calls of an interval. */
class ELDHistogram extends Histogram {
  enable() {
    const monitor = monitors.of(this);
    if (monitor.timer) return false;
    const buckets = histograms.of(this);
    buckets.lastReading = undefined;
    monitor.timer = setInterval(recordDelta, monitor.resolution, buckets).unref();
    return true;
  }

  disable() {
    const monitor = monitors.of(this);
    if (!monitor.timer) return false;
    clearInterval(monitor.timer);
    monitor.timer = undefined;
    return true;
  }

  [Symbol.dispose]() {
    this.disable();
  }
}

function monitorEventLoopDelay(options = {}) {
  const { resolution = 10 } = requireObject('options', options);
  requireInteger('options.resolution', resolution, 1);
  const histogram = create(ELDHistogram, new Buckets(1000, Number.MAX_SAFE_INTEGER, 3));
  return monitors.attach(histogram, { resolution, timer: undefined });
}

for (const Class of [Histogram, RecordableHistogram, ELDHistogram]) {
  Object.defineProperty(Class.prototype, Symbol.toStringTag, {
    value: Class.name,
    configurable: true,
  });
}

/**
 * Within a thread a clone shares its original's counts, which it finds by their number. Another
 * thread gets a copy.
 */
const shared = new Map();
const numbers = new WeakMap();
const forgetting = new FinalizationRegistry((number) => shared.delete(number));
let lastNumber = 0;

function share(histogram) {
  const buckets = histograms.of(histogram);
  const number = numbers.getOrInsertComputed(buckets, () => {
    shared.set(++lastNumber, new WeakRef(buckets));
    forgetting.register(buckets, lastNumber);
    return lastNumber;
  });
  return [require('binding/thread').id, number, buckets.save()];
}

function adopt(name, [threadId, number, saved]) {
  const original = threadId === require('binding/thread').id ? shared.get(number) : undefined;
  const buckets = original?.deref() ?? Buckets.restore(saved);
  return create(name === 'RecordableHistogram' ? RecordableHistogram : Histogram, buckets);
}

module.exports = { adopt, createHistogram, monitorEventLoopDelay, requireRecordable, share };
