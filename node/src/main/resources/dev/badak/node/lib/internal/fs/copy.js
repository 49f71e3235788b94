// `cp`: copies a file, a link or a whole tree.
'use strict';

const { requireBoolean, requireFunction, requireObject, typeError } = require('binding/errors');
const { blocking, promises, detailedError, requireCopyMode, requirePath } = require('binding/fs');
const { callBack, runAsync, runBlocking } = require('internal/fs/steps');
const { dirname, join, relative, resolve } = require('path');

const SWITCHES = {
  dereference: false,
  errorOnExist: false,
  force: true,
  preserveTimestamps: false,
  recursive: false,
  verbatimSymlinks: false,
};

/** The summary and the errno that go with each code. */
const REFUSALS = {
  ERR_FS_CP_DIR_TO_NON_DIR: ['Cannot overwrite non-directory with directory', 'EISDIR'],
  ERR_FS_CP_EEXIST: ['Target already exists', 'EEXIST'],
  ERR_FS_CP_EINVAL: ['Invalid src or dest', 'EINVAL'],
  ERR_FS_CP_FIFO_PIPE: ['Cannot copy a FIFO pipe', 'EINVAL'],
  ERR_FS_CP_NON_DIR_TO_DIR: ['Cannot overwrite directory with non-directory', 'ENOTDIR'],
  ERR_FS_CP_SOCKET: ['Cannot copy a socket file', 'EINVAL'],
  ERR_FS_CP_SYMLINK_TO_SUBDIRECTORY: ['Cannot overwrite symlink in subdirectory of self', 'EINVAL'],
  ERR_FS_EISDIR: ['Path is a directory', 'EISDIR'],
};

/** Inode numbers can be too large for a number. */
const EXACT = { bigint: true };
const EXACT_IF_PRESENT = { bigint: true, throwIfNoEntry: false };

function refusal(code, detail, path) {
  const [summary, errno] = REFUSALS[code];
  return detailedError(code, summary, 'cp', errno, detail, path);
}

function settingsOf(options = {}) {
  const settings = { ...SWITCHES, ...requireObject('options', options) };
  for (const name of Object.keys(SWITCHES)) requireBoolean(`options.${name}`, settings[name]);
  if (settings.filter !== undefined) requireFunction('options.filter', settings.filter);
  settings.mode = requireCopyMode(settings.mode);
  if (settings.dereference && settings.verbatimSymlinks) {
    throw typeError(
        'ERR_INCOMPATIBLE_OPTION_PAIR',
        'Option "dereference" cannot be used in combination with option "verbatimSymlinks"');
  }
  return settings;
}

function isSameFile(one, other) {
  return other !== undefined && one.ino === other.ino && one.dev === other.dev;
}

function contains(directory, path) {
  return relative(directory, path).split('/')[0] !== '..';
}

class Copy {
  constructor(io, options) {
    this.io = io;
    this.settings = settingsOf(options);
    this.stat = this.settings.dereference ? io.stat : io.lstat;
  }

  /** Checks the paths now, and gives the steps. */
  start(from, to) {
    return this.#copy(`${requirePath('src', from)}`, `${requirePath('dest', to)}`, true);
  }

  * #copy(from, to, isRoot) {
    if (!(yield this.#isWanted(from, to))) return;
    const source = yield this.stat(from, EXACT);
    const target = yield this.stat(to, EXACT_IF_PRESENT);
    if (isSameFile(source, target)) {
      throw refusal('ERR_FS_CP_EINVAL', 'src and dest cannot be the same', to);
    }
    if (target !== undefined && source.isDirectory() !== target.isDirectory()) {
      const code = source.isDirectory() ? 'ERR_FS_CP_DIR_TO_NON_DIR' : 'ERR_FS_CP_NON_DIR_TO_DIR';
      throw refusal(code, `cannot overwrite ${to} with ${from}`, to);
    }
    if (source.isSocket() || source.isFIFO()) {
      const code = source.isSocket() ? 'ERR_FS_CP_SOCKET' : 'ERR_FS_CP_FIFO_PIPE';
      throw refusal(code, `cannot copy ${from}`, to);
    }
    if (isRoot) {
      if (source.isDirectory()) yield* this.#checkTree(from, to, source);
      yield this.io.mkdir(dirname(to), { recursive: true });
    }
    if (target !== undefined && !this.settings.force) {
      if (this.settings.errorOnExist) throw refusal('ERR_FS_CP_EEXIST', `${to} already exists`, to);
      if (!source.isDirectory()) return;
    }
    if (source.isDirectory()) yield* this.#copyDirectory(from, to, source, target);
    else if (source.isSymbolicLink()) yield* this.#copyLink(from, to, target);
    else yield* this.#copyFile(from, to, target);
  }

  #isWanted(from, to) {
    const { filter } = this.settings;
    const answer = filter === undefined || filter(from, to);
    if (this.io === blocking && answer instanceof Promise) {
      throw typeError(
          'ERR_INVALID_RETURN_VALUE',
          'Expected boolean to be returned from the "filter" function but got an instance of ' +
              'Promise.');
    }
    return answer;
  }

  /** A tree that is copied into itself has no end. Links may hide that it would be. */
  * #checkTree(from, to, source) {
    let present = to;
    while (present !== dirname(present) && !(yield this.io.stat(present, EXACT_IF_PRESENT))) {
      present = dirname(present);
    }
    for (let path = yield this.io.nativeRealpath(present); ; path = dirname(path)) {
      if (isSameFile(source, yield this.io.stat(path, EXACT))) {
        const detail = `cannot copy ${from} to a subdirectory of self ${to}`;
        throw refusal('ERR_FS_CP_EINVAL', detail, to);
      }
      if (path === '/') break;
    }
    if (!this.settings.recursive) {
      throw refusal('ERR_FS_EISDIR', `${from} is a directory (not copied)`, from);
    }
  }

  /** The mode comes last, as it may forbid writing. */
  * #copyDirectory(from, to, source, target) {
    if (target === undefined) yield this.io.mkdir(to);
    for (const name of yield this.io.readdir(from)) {
      yield* this.#copy(join(from, name), join(to, name), false);
    }
    if (target === undefined) yield this.io.chmod(to, Number(source.mode));
  }

  * #copyFile(from, to, target) {
    if (target !== undefined) yield this.io.unlink(to);
    yield this.io.copyFile(from, to, this.settings.mode);
    if (this.settings.preserveTimestamps) {
      const { atime, mtime } = yield this.io.stat(from);
      yield this.io.utimes(to, atime, mtime);
    }
  }

  * #copyLink(from, to, target) {
    const text = yield this.io.readlink(from);
    const absolute = resolve(dirname(from), text);
    if (target?.isSymbolicLink()) {
      const replaced = resolve(dirname(to), yield this.io.readlink(to));
      if (contains(absolute, replaced) && (yield* this.#leadsToDirectory(from))) {
        const detail = `cannot copy ${absolute} to a subdirectory of self ${replaced}`;
        throw refusal('ERR_FS_CP_EINVAL', detail, to);
      }
      if (contains(replaced, absolute) && (yield* this.#leadsToDirectory(to))) {
        const detail = `cannot overwrite ${replaced} with ${absolute}`;
        throw refusal('ERR_FS_CP_SYMLINK_TO_SUBDIRECTORY', detail, to);
      }
      yield this.io.unlink(to);
    }
    const isKept = this.settings.verbatimSymlinks || text.startsWith('/');
    yield this.io.symlink(isKept ? text : absolute, to);
  }

  * #leadsToDirectory(link) {
    return (yield this.io.stat(link, EXACT_IF_PRESENT))?.isDirectory();
  }
}

function cpSync(from, to, options) {
  runBlocking(new Copy(blocking, options).start(from, to));
}

function cp(from, to, options, callback) {
  const hasOptions = typeof options !== 'function';
  const done = requireFunction('cb', hasOptions ? callback : options);
  callBack(runAsync(new Copy(promises, hasOptions ? options : {}).start(from, to)), done);
}

async function cpPromise(from, to, options) {
  await runAsync(new Copy(promises, options).start(from, to));
}

module.exports = { cp, cpPromise, cpSync };
