// The methods of `process` that are a few lines on top of other modules.
'use strict';

const errors = require('binding/errors');
const system = require('binding/system');
const process = require('process');

function callEither(object, name) {
  const method = object?.[Symbol.for(`nodejs.${name}`)] || object?.[name];
  if (typeof method === 'function') method.call(object);
}

function readNumber(file) {
  try {
    return Number(require('fs').readFileSync(file, 'latin1')) || 0;
  } catch {
    return 0;
  }
}

const isCString = (value) => typeof value === 'string' && !value.includes('\0');

module.exports = {
  ref: (object) => callEither(object, 'ref'),
  unref: (object) => callEither(object, 'unref'),
  openStdin: () => process.stdin.resume(),
  _rawDebug: (...args) => system.writeError(`${require('util').format(...args)}\n`),

  getBuiltinModule(id) {
    if (!require('module').isBuiltin(errors.requireString('id', id))) return undefined;
    return require(id.startsWith('node:') ? id.slice('node:'.length) : id);
  },

  /** Variables that are already set keep their values. */
  loadEnvFile(path) {
    const text = require('fs').readFileSync(path ?? '.env', 'utf8');
    for (const [name, value] of Object.entries(require('util').parseEnv(text))) {
      if (!Object.hasOwn(process.env, name)) process.env[name] = value;
    }
  },

  /** Zero if the control group sets no limit. */
  constrainedMemory: () => readNumber('/sys/fs/cgroup/memory.max'),

  availableMemory() {
    const limit = process.constrainedMemory();
    if (limit === 0) return require('os').freemem();
    return Math.max(0, limit - readNumber('/sys/fs/cgroup/memory.current'));
  },

  setSourceMapsEnabled(isEnabled) {
    require('internal/module/source_maps').enableEverywhere(isEnabled);
  },

  execve(execPath, args = [], env = process.env) {
    errors.requireString('execPath', execPath);
    const wrong = errors.requireArray('args', args).findIndex((argument) => !isCString(argument));
    if (wrong >= 0) {
      const problem = 'must be a string without null bytes';
      throw errors.invalidValue(`args[${wrong}]`, args[wrong], problem);
    }
    const entries = Object.entries(errors.requireObject('env', env));
    if (!entries.flat().every(isCString)) {
      const problem = 'must be an object with string keys and values without null bytes';
      throw errors.invalidValue('env', env, problem);
    }
    const status = system.execute(execPath, args, entries.map((entry) => entry.join('=')));
    throw Object.assign(require('binding/io').systemError(status, 'execve'), { path: execPath });
  },

  binding(name) {
    throw errors.unsupported(`process.binding('${name}')`);
  },

  dlopen() {
    throw errors.unsupported('native addons');
  },
};
