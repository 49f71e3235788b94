// The `child_process` module. Packages wrap `spawn`, `execFile` and `spawnSync`, and expect the
// other functions to go through their wrappers.
'use strict';

const errors = require('binding/errors');
const process = require('process');
const { abortErrorOf, onAbort, requireSignal } = require('internal/abort');
const ChildProcess = require('internal/child/child');
const { collectOutput, checkSyncResult, promisified } = require('internal/child/exec');
const {
  checkText, describeCommand, readKillSignal, readLimits, toPath,
} = require('internal/child/options');
const { expand } = require('internal/child/stdio');
const { runToEnd } = require('internal/child/sync');

const DEFAULT_MAX_BUFFER = 1024 * 1024;

function spawn(file, args, options) {
  const command = describeCommand(file, args, options);
  const { timeout } = readLimits({ timeout: command.timeout });
  const killSignal = readKillSignal(command.killSignal);
  const { signal } = command;
  requireSignal('options.signal', signal);
  const child = new ChildProcess();
  child.spawn(command);
  if (child.pid === undefined) return child;
  if (timeout > 0) {
    const timer = require('timers').setTimeout(() => child.kill(killSignal), timeout);
    child.once('exit', () => timer.close());
  }
  if (signal) killOnAbort(child, signal, killSignal);
  return child;
}

function killOnAbort(child, signal, killSignal) {
  const abort = () => {
    if (child.kill(killSignal)) child.emit('error', abortErrorOf(signal));
  };
  if (signal.aborted) return process.nextTick(abort);
  child.once('exit', onAbort(signal, abort));
}

/** The parent's flags, but not its code, which would run in place of the module. */
function inheritedFlags() {
  const code = require('binding/flags')['--eval'];
  const isEval = (flag) => /^(-e|-p|-pe|--eval|--print)(=|$)/.test(flag) || code.includes(flag);
  return process.execArgv.filter((flag) => code.length === 0 || !isEval(flag));
}

function fork(modulePath, args, given) {
  if (typeof args === 'object' && args !== null && !Array.isArray(args)) {
    return fork(modulePath, [], args);
  }
  const file = toPath('modulePath', modulePath);
  if (args != null) errors.requireArray('args', args);
  if (given != null) errors.requireObject('options', given);
  const options = { __proto__: null, ...given, shell: false };
  const execPath = checkText('options.execPath', options.execPath || process.execPath);
  const flags = options.execArgv || inheritedFlags();
  flags.forEach((flag, index) => checkText(`options.execArgv[${index}]`, flag));
  if (!Array.isArray(options.stdio)) {
    const kind = typeof options.stdio === 'string' ? options.stdio : undefined;
    const usual = options.silent ? 'pipe' : 'inherit';
    options.stdio = [...expand(kind ?? usual), 'ipc'];
  } else if (!options.stdio.includes('ipc')) {
    const problem =
      "Forked processes must have an IPC channel, missing value 'ipc' in options.stdio";
    throw errors.error('ERR_CHILD_PROCESS_IPC_REQUIRED', problem);
  }
  return spawn(execPath, [...flags, file, ...(args ?? [])], options);
}

/** Any of the three may be left out. */
function sortArguments([...rest]) {
  const take = (test) => (rest[0] == null || test(rest[0]) ? rest.shift() : undefined);
  const args = take(Array.isArray);
  if (args === undefined && typeof rest[0] === 'string') errors.requireArray('args', rest[0]);
  const options = take((value) => typeof value !== 'function');
  if (options != null) errors.requireObject('options', options);
  const [callback] = rest;
  if (callback != null) errors.requireFunction('callback', callback);
  return { args: args ?? [], options: { __proto__: null, ...options }, callback };
}

function execFile(file, ...rest) {
  const { args, options, callback } = sortArguments(rest);
  const limits = readLimits({ maxBuffer: DEFAULT_MAX_BUFFER, ...options });
  const killSignal = readKillSignal(options.killSignal);
  const { argv0, cwd, env, gid, shell, signal, uid } = options;
  const child = spawn(file, args, { argv0, cwd, env, gid, shell, signal, uid, killSignal });
  const encoding = 'encoding' in options ? options.encoding : 'utf8';
  const commandLine = [file, ...args].join(' ');
  collectOutput(child, { ...limits, killSignal, encoding, commandLine }, callback);
  return child;
}

function withShell(command, options) {
  checkText('command', errors.requireString('command', command));
  return { ...options, shell: typeof options?.shell === 'string' ? options.shell : true };
}

function exec(command, options, callback) {
  if (typeof options === 'function') return exec(command, undefined, options);
  return module.exports.execFile(command, withShell(command, options), callback);
}

function spawnSync(file, args, options) {
  const command = { maxBuffer: DEFAULT_MAX_BUFFER, ...describeCommand(file, args, options) };
  const killSignal = readKillSignal(command.killSignal);
  return runToEnd({ ...command, ...readLimits(command), killSignal });
}

function execFileSync(file, ...rest) {
  const { args, options } = sortArguments(rest);
  const commandLine = [options.argv0 || file, ...args].join(' ');
  return checkSyncResult(spawnSync(file, args, options), options, commandLine);
}

function execSync(command, given) {
  const options = withShell(command, given);
  return checkSyncResult(spawnSync(command, options), options, command);
}

for (const start of [exec, execFile]) {
  const value = promisified(start);
  Object.defineProperty(start, Symbol.for('nodejs.util.promisify.custom'), { value });
}

module.exports = { ChildProcess, exec, execFile, execFileSync, execSync, fork, spawn, spawnSync };
