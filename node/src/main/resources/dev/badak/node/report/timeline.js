// The timeline's lanes. Each is a drawing whose x is milliseconds, and whose y runs from 0 to 1.
'use strict';

const { report } = globalThis;
const { data, element, drawing, show, time, activities, swatch } = report;
const { duration, bucket, phases, threads, compilations, setbacks, heap } = data.timeline;

const PHASES = ['timers', 'pending', 'poll', 'check', 'close'];
const MAX_THREADS = 16;

const row = (label, content) =>
  element('div', { class: 'lane' }, element('span', {}, label), content);

function lane(label, height, ...shapes) {
  const frame = { height, viewBox: `0 0 ${duration} 1`, preserveAspectRatio: 'none' };
  return row(label, drawing('svg', { ...frame, role: 'img', 'aria-label': label }, shapes));
}

/** The steps of a lane's shares. A bucket that was busy at all is drawn high enough to see. */
function area(tone, shares, least = 0) {
  const steps = shares.map((share, index) =>
    `V${1 - (share > 0 ? Math.max(least, share) : 0)}H${(index + 1) * bucket}`);
  return drawing('path', { class: tone, d: `M0 1${steps.join('')}V1Z` });
}

function tiers() {
  let below = [];
  const layers = [];
  for (const [key] of activities) {
    const shares = data.timeline.activities[key];
    if (shares) {
      below = shares.map((share, index) => share + (below[index] ?? 0));
      layers.unshift(area(key, below));
    }
  }
  return lane('JavaScript thread', 72, layers);
}

function tick(tone, at, text, listeners = {}) {
  return drawing('line', { class: tone, x1: at, x2: at, y1: 0, y2: 1, ...listeners },
    drawing('title', {}, `${time(at)}: ${text}`));
}

function marks(label, tone, list) {
  return lane(label, 14, list.map((mark) =>
    tick(tone, mark.time, mark.text, { click: () => report.open(mark.function) })));
}

function collections() {
  const most = Math.max(...heap.map((collection) => collection.before));
  const teeth = heap.map(({ time: at, milliseconds, before, after }) =>
    `L${at} ${1 - before / most}L${at + milliseconds} ${1 - after / most}`);
  const tell = ({ time: at, milliseconds, before, after }) => tick('COLLECTING', at,
    `collected ${before.toFixed(0)} MB down to ${after.toFixed(0)} MB in ${time(milliseconds)}`);
  return [
    lane('Collections', 14, heap.map(tell)),
    lane(`Heap, to ${most.toFixed(0)} MB`, 44,
      drawing('path', { class: 'COLLECTING level', d: `M0 1${teeth.join('')}H${duration}V1Z` })),
  ];
}

function axis() {
  const unit = 10 ** Math.floor(Math.log10(duration / 8));
  const step = unit * [1, 2, 5, 10].find((factor) => duration / (unit * factor) <= 8);
  const labels = [];
  for (let at = 0; at < 0.95 * duration; at += step) {
    const text = step >= 500 ? `${at / 1000} s` : `${at} ms`;
    labels.push(element('span', { style: `left: ${(100 * at) / duration}%` }, text));
  }
  return row('', element('div', { class: 'axis' }, labels));
}

const numberOf = (thread) => Number(thread.split('-').at(-1));
const pool = Object.keys(threads).sort((a, b) => numberOf(a) - numberOf(b)).slice(0, MAX_THREADS);

show('lanes',
  tiers(),
  marks('Compilations', 'progress', compilations),
  marks('Deoptimisations', 'setback', setbacks),
  PHASES.filter((phase) => phases[phase])
    .map((phase) => lane(`Loop: ${phase}`, 14, area('busy', phases[phase], 0.3))),
  pool.map((name) => lane(`Pool thread ${numberOf(name)}`, 14, area('busy', threads[name], 0.3))),
  heap.length > 0 && collections(),
  axis(),
  row('', element('div', { class: 'legend' },
    activities.map(([key, name]) => element('span', {}, swatch(key), name)))));
