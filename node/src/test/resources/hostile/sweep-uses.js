// Random arguments never add up to a key and its signature, and must not name a file or a host. So
// this sweep starts from proper uses of the modules, and spoils an argument or two of each.
'use strict';

const VAST = ['vast', 'arrayLike'];

const uses = [];

/** The action passes what may be spoilt through `$`, and may be asynchronous. */
function use(name, action) {
  uses.push({ name, action, places: 0 });
}

/** An argument that may only become one of its stand-ins. */
class Guarded {
  constructor(value, standIns) {
    Object.assign(this, { value, standIns });
  }
}

/** An argument that must stay as it is, such as an address. */
const fixed = (value) => new Guarded(value, [value]);

/** A number that buys work, which no runtime can interrupt. It becomes only small or invalid. */
const cost = (value) =>
  new Guarded(value, [0, 1, 2, 3, 7, -1, 0.5, 2 ** 53, NaN, '1', null, undefined]);

function damageBytes(original) {
  const bytes = [...original];
  const at = random(bytes.length + 1);
  pick([
    () => (bytes[at] ^= 1 << random(8)),
    () => (bytes[at] += pick([1, -1])),
    () => (bytes[at] = pick([0, 1, 0x30, 0x7f, 0x80, 0x84, 0xff])),
    () => bytes.splice(at, 4, 0xff, 0xff, 0xff, 0x7f),
    () => bytes.splice(at, 0, ...bytes.slice(at, at + 1 + random(8))),
    () => bytes.splice(at, 1 + random(4)),
    () => bytes.splice(at),
  ])();
  return Buffer.from(bytes);
}

function damageText(text) {
  const body = /^[\w+/=\n]{60,}$/m.exec(text)?.[0];
  return body !== undefined && random(4) > 0
    ? text.replace(body, damageBytes(Buffer.from(body, 'base64')).toString('base64'))
    : damageBytes(Buffer.from(text, 'latin1')).toString('latin1');
}

function fragileCopy(bytes) {
  const buffer = new ArrayBuffer(bytes.length, { maxByteLength: 2 * bytes.length });
  new Uint8Array(buffer).set(bytes);
  fragile(buffer, detach, () => buffer.resize(0), () => buffer.resize(bytes.length >> 1));
  return Buffer.from(buffer);
}

/** The same bytes, in the middle of memory that may be shared. */
function otherView(bytes) {
  const buffer = new (pick([ArrayBuffer, SharedArrayBuffer]))(bytes.length + 16);
  new Uint8Array(buffer).set(bytes, 8);
  return new (pick([Uint8Array, Int8Array, DataView]))(buffer, 8, bytes.length);
}

function spoil(value) {
  const way = random(6);
  if (way === 0) return disguise({ value }).value;
  if (way < 4 && typeof value === 'number') return pick([...NUMBERS, value - 1, value + 1]);
  if (way < 4 && typeof value === 'string') return way === 1 ? pick(STRINGS) : damageText(value);
  if (way < 4 && value instanceof Uint8Array) return damageBytes(value);
  if (way === 4 && value instanceof Uint8Array) return otherView(value);
  return any().value;
}

/** Each call, argument, option and item is a place. These are counted from the start of a use. */
let place = 0;
let chosenPlaces = [];
let isSabotaged = false;

const isSpoiling = () => chosenPlaces.length > 0;
const isChosen = () => chosenPlaces.includes(place++);

function vary(value) {
  const isSpoilt = isChosen();
  if (value instanceof Guarded) return isSpoilt ? pick(value.standIns) : value.value;
  let made = value;
  if (Array.isArray(value)) {
    made = value.map(vary);
  } else if (value?.constructor === Object) {
    made = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, vary(inner)]));
    // A stand-in for the whole would drop what is guarded inside it.
    if (Object.values(value).some((inner) => inner instanceof Guarded)) return made;
  } else if (isSabotaged && Buffer.isBuffer(value)) {
    made = fragileCopy(value);
  }
  if (!isSpoilt) return made;
  return isSabotaged ? disguise({ value: made }).value : spoil(made);
}

/** A spoilt use goes on after an error, and so meets whatever the error left behind. */
function callVaried(invoke, args) {
  const isRepeated = isChosen();
  const varied = args.map(vary);
  let result;
  for (let count = isRepeated ? 2 : 1; count > 0; count--) {
    try {
      result = invoke(varied);
    } catch (error) {
      if (!isSpoiling()) throw error;
    }
  }
  // Work that was queued must not rely on memory that has gone since.
  if (isSabotaged && random(2) === 0) sabotage();
  return result;
}

/** Stands for a function, a class or an object with methods, and varies what they are passed. */
function $(target) {
  return new Proxy(function () {}, {
    get: (_, key) => $(Function.prototype.bind.call(target[key], target)),
    apply: (_, self, args) => callVaried((varied) => target(...varied), args),
    construct: (_, args) => Object(callVaried((varied) => new target(...varied), args)),
  });
}

/** A folder of the test's own. */
let scratch;
let current;

function findTargets(part, folder) {
  scratch = folder;
  // A vast list takes an interrupt to get out of, which would leave a use's sockets open.
  GROUPS.push(...GROUPS.splice(0).map((group) => group.filter(([name]) => !VAST.includes(name))));
  process.on('uncaughtException', () => {}).on('unhandledRejection', () => {});
  uses.push(...uses.splice(0).filter(({ name }) => name.includes(part)));
  return uses.length;
}

/** The first round spoils nothing, and so counts the places. */
function prepare(index, round, seed) {
  current = uses[index];
  if (round === 1) current.places = place;
  startRound(current.name, round, seed);
  place = 0;
  chosenPlaces = Array.from({ length: round && 1 + random(2) }, () => random(current.places || 1));
  isSabotaged = round > 0 && random(5) === 0;
  return `${current.name}, round ${round}`;
}

async function perform() {
  const isProper = !isSpoiling();
  const { action, name } = current;
  try {
    await action();
    current.hasWorked ||= isProper;
  } catch (error) {
    if (isProper) current.failure = `${name}: ${error.stack}`;
  }
}

/** The uses that did not come to their end even with nothing spoilt. */
function findBroken() {
  const broken = uses.filter(({ hasWorked }) => !hasWorked);
  return broken.map(({ name, failure }) => failure ?? name).join('\n');
}
