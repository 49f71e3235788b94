// The class `Console`: its options, and how it writes to a stream. The methods are in Java.
'use strict';

const errors = require('binding/errors');
const { initialize, methods } = require('binding/console');
const { wantsColors } = require('internal/util/colors');

function clear(stream) {
  if (stream.isTTY && process.env.TERM !== 'dumb') stream.write('\x1b[1;1H\x1b[0J');
}

function ignore() {}

/** One of a console's two streams. */
class Outlet {
  constructor(stream, { ignoreErrors = true, colorMode = 'auto', inspectOptions } = {}) {
    Object.assign(this, { stream, ignoreErrors, colorMode });
    this.given = inspectOptions instanceof Map ? inspectOptions.get(stream) : inspectOptions;
    // The stream emits the error after it has told the callback.
    this.afterWrite = (error) => {
      if (error && !stream._writableState?.errorEmitted && stream.listenerCount('error') === 0) {
        stream.once('error', ignore);
      }
    };
  }

  write(text) {
    const { stream } = this;
    if (!this.ignoreErrors) {
      stream.write(text);
      return;
    }
    try {
      stream.once?.('error', ignore);
      stream.write(text, this.afterWrite);
    } catch (error) {
      if (error instanceof RangeError && /^Maximum call stack/.test(error.message)) throw error;
    } finally {
      stream.removeListener?.('error', ignore);
    }
  }

  options() {
    const colors = this.colorMode === 'auto' ? wantsColors(this.stream) : this.colorMode;
    return colors && this.given?.colors === undefined ? { ...this.given, colors } : this.given;
  }

  clear() {
    clear(this.stream);
  }
}

function requireWritable(name, stream) {
  if (typeof stream?.write === 'function') return stream;
  throw errors.typeError(
    'ERR_CONSOLE_WRITABLE_STREAM', `Console expects a writable stream instance for ${name}`);
}

function checkLooks({ colorMode, inspectOptions }) {
  if (![undefined, 'auto', true, false].includes(colorMode)) {
    throw errors.invalidValue('colorMode', colorMode, "must be one of: 'auto', true, false");
  }
  if (inspectOptions === undefined) return;
  errors.requireObject('options.inspectOptions', inspectOptions);
  const all = inspectOptions instanceof Map ? [...inspectOptions.values()] : [inspectOptions];
  if (colorMode !== undefined && all.some((options) => options.colors !== undefined)) {
    throw errors.typeError('ERR_INCOMPATIBLE_OPTION_PAIR', 'Option ' +
      '"options.inspectOptions.color" cannot be used in combination with option "colorMode"');
  }
}

/** Takes an object of options, or the two streams and `ignoreErrors`. */
function Console(first, ...rest) {
  if (!new.target) return new Console(first, ...rest);
  const options = !first || typeof first.write === 'function' ?
    { stdout: first, stderr: rest[0], ignoreErrors: rest[1] } :
    first;
  const { stdout, stderr = stdout, groupIndentation = 2 } = options;
  const outlets = [requireWritable('stdout', stdout), requireWritable('stderr', stderr)];
  checkLooks(options);
  errors.requireInteger('groupIndentation', groupIndentation, 0, 1000);
  const [out, error] = outlets.map((stream) => new Outlet(stream, options));
  initialize(this, out, error, groupIndentation);
  for (const name of Object.keys(Console.prototype)) {
    this[name] = Object.defineProperty(this[name].bind(this), 'name', { value: name });
  }
  for (const [name, outlet] of Object.entries({ _stdout: out, _stderr: error })) {
    const set = (stream) => Object.assign(outlet, new Outlet(stream, options));
    Object.defineProperty(this, name, { get: () => outlet.stream, set, configurable: true });
  }
  Object.defineProperty(this, Symbol.toStringTag, { value: 'console', configurable: true });
}
Object.assign(Console.prototype, methods);

Object.defineProperty(Console, Symbol.hasInstance, {
  value(instance) {
    return (this === Console && instance === require('console')) ||
      Reflect.apply(Function.prototype[Symbol.hasInstance], this, [instance]);
  },
});

module.exports = { Console, Outlet, clear };
