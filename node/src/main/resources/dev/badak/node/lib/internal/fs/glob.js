// `glob`: finds the files that match patterns.
//
// A pattern is a chain of places, one for each name. The walk visits each file once, with the set
// of places that its path can have reached, and reads a directory only if a wildcard needs it.
'use strict';

const errors = require('binding/errors');
const { blocking, promises, direntOf, globMatcher, parseGlob, requirePath } = require('binding/fs');
const { callBack, runAsync, runBlocking } = require('internal/fs/steps');
const { basename, dirname, join, resolve } = require('path');

/** The places after a pattern's last name. The second is that of a pattern that ends in a slash. */
const END = {};
const DIRECTORY_END = {};

function chain(names) {
  const link = (next, name) =>
    (name.text === '' ? DIRECTORY_END : { name, isDeep: name.text === '**', next });
  return names.reduceRight(link, END);
}

function stringsOf(role, value) {
  return Array.isArray(value)
      ? value.map((item, index) => errors.requireString(`${role}[${index}]`, item))
      : [errors.requireString(role, value)];
}

/** A file that cannot be looked at matches nothing. */
function* attempt(call, ...args) {
  try {
    return yield call(...args);
  } catch (error) {
    if (error.syscall === undefined) throw error;
    return undefined;
  }
}

class Walk {
  /** The visits still to make, the next one last. */
  pending = [];
  #found = new Set();
  #io;
  #options;
  #base;
  #isExcluded;

  constructor(io, patterns, options = {}) {
    const { cwd, exclude, followSymlinks, maxDepth = Infinity, withFileTypes } =
        errors.requireObject('options', options);
    if (followSymlinks !== undefined) {
      errors.requireBoolean('options.followSymlinks', followSymlinks);
    }
    if (maxDepth !== Infinity) errors.requireInteger('options.maxDepth', maxDepth, 0);
    this.#io = io;
    this.#options = { followSymlinks, maxDepth, withFileTypes };
    this.#base = resolve(`${requirePath('options.cwd', cwd ?? '.')}`);
    this.#isExcluded = this.#exclusion(exclude);

    const starts = { '/': new Set(), '.': new Set() };
    for (const names of stringsOf('patterns', patterns).flatMap(text => parseGlob(text))) {
      if (names[0].text !== '') starts['.'].add(chain(names));
      else if (names.length > 1) starts['/'].add(chain(names.slice(1)));
    }
    for (const [path, places] of Object.entries(starts)) {
      if (places.size > 0) this.pending.push({ path, places, depth: 0 });
    }
  }

  #exclusion(exclude) {
    if (exclude === undefined || exclude === null) return () => false;
    if (typeof exclude === 'function') {
      return this.#options.withFileTypes
          ? (path, entry) => exclude(entry)
          : (path, { name }) => exclude(name) || (path !== name && exclude(path));
    }
    if (!Array.isArray(exclude)) {
      throw errors.invalidType('options.exclude', 'of type function or string[]', exclude);
    }
    const matchers = stringsOf('options.exclude', exclude).map(text => globMatcher(join(text)));
    return (path, entry) => {
      const ending = entry.isDirectory() ? '/' : '';
      const absolute = resolve(this.#base, path);
      return matchers.some(matches => matches(path + ending) || matches(absolute + ending));
    };
  }

  /** Makes the next visit. Gives its file, if that matches. */
  * visit() {
    const visit = this.pending.pop();
    const { path, places } = visit;
    const absolute = resolve(this.#base, path);
    const entry = visit.entry ?? (yield* this.#entryAt(absolute, visit.depth === 0));
    if (entry === undefined || (visit.depth > 0 && this.#isExcluded(path, entry))) return undefined;

    if (entry.isDirectory() || entry.isSymbolicLink()) {
      // `**` may stand for no names at all. The loop also sees what it adds.
      for (const place of places) if (place.isDeep) places.add(place.next);
      if (visit.depth < this.#options.maxDepth) yield* this.#enter(visit, absolute);
    }
    const isMatch = places.has(END) || (places.has(DIRECTORY_END) && entry.isDirectory());
    if (!isMatch || this.#found.has(path)) return undefined;
    this.#found.add(path);
    return this.#options.withFileTypes ? entry : path;
  }

  * #entryAt(absolute, followsLinks) {
    const stats = yield* attempt(followsLinks ? this.#io.stat : this.#io.lstat, absolute);
    return stats && direntOf(basename(absolute), dirname(absolute), stats);
  }

  * #enter({ path, places, depth }, absolute) {
    const children = new Map();
    const reach = (name, entry, place) => {
      if (!children.has(name)) {
        children.set(name, { path: join(path, name), entry, places: new Set(), depth: depth + 1 });
      }
      children.get(name).places.add(place);
    };
    const wild = [...places].filter(place => place.name?.isLiteral === false);
    const entries =
        wild.length > 0 && (yield* attempt(this.#io.readdir, absolute, { withFileTypes: true }));
    for (const entry of entries || []) {
      const { name } = entry;
      for (const place of wild) {
        if (!place.name.matches(name)) continue;
        if (!place.isDeep) reach(name, entry, place.next);
        else if (entry.isDirectory() || (yield* this.#mayFollow(entry))) reach(name, entry, place);
        else if (place.next === END) reach(name, entry, END);
      }
    }
    for (const { name, next } of places) if (name?.isLiteral) reach(name.text, undefined, next);
    for (const child of [...children.values()].reverse()) this.pending.push(child);
  }

  /** A link is not followed to a directory that the walk is already inside. */
  * #mayFollow(entry) {
    if (!this.#options.followSymlinks || !entry.isSymbolicLink()) return false;
    const target = yield* attempt(this.#io.nativeRealpath, join(entry.parentPath, entry.name));
    for (let path = entry.parentPath; target !== undefined; path = dirname(path)) {
      if (target === (yield* attempt(this.#io.nativeRealpath, path))) return false;
      if (path === '/') return (yield* attempt(this.#io.stat, target))?.isDirectory();
    }
    return false;
  }
}

function globSync(patterns, options) {
  const walk = new Walk(blocking, patterns, options);
  const matches = [];
  while (walk.pending.length > 0) {
    const match = runBlocking(walk.visit());
    if (match !== undefined) matches.push(match);
  }
  return matches;
}

async function* matchesOf(walk) {
  while (walk.pending.length > 0) {
    const match = await runAsync(walk.visit());
    if (match !== undefined) yield match;
  }
}

async function* globIterator(patterns, options) {
  yield* matchesOf(new Walk(promises, patterns, options));
}

function glob(patterns, options, callback) {
  const hasOptions = typeof options !== 'function';
  const done = errors.requireFunction('cb', hasOptions ? callback : options);
  const walk = new Walk(promises, patterns, hasOptions ? options : {});
  callBack(Array.fromAsync(matchesOf(walk)), done);
}

module.exports = { glob, globIterator, globSync };
