// REPLServer: a readline interface that runs each complete input and prints its value. Lines that
// arrive while an input awaits are kept until it has ended.
'use strict';

const { AsyncLocalStorage } = require('async_hooks');
const { requireFunction, typeError } = require('binding/errors');
const loader = require('binding/loader');
const { defineCommands } = require('internal/repl/commands');
const { complete } = require('internal/repl/completion');
const { REPL_MODE_SLOPPY, Recoverable, Thrown, evaluate } = require('internal/repl/evaluation');
const { Interface } = require('readline');
const { inspect, types } = require('util');

const CONTINUATION = '| ';
const COMMAND = /^\.([a-z_$]\S*)\s*(.*)$/i;

/** The server whose input began the running callback. */
const origin = new AsyncLocalStorage();

const writer = (value) => inspect(value, writer.options);
writer.options = { ...inspect.defaultOptions, showProxy: true };

function optionsFrom(first, stream, evaluator, useGlobal, ignoreUndefined, replMode) {
  const options = typeof first === 'object' && first !== null
    ? { ...first }
    : { prompt: first, stream, eval: evaluator, useGlobal, ignoreUndefined, replMode };
  const both = options.stream ?? options.socket ?? process;
  options.input ??= both.stdin ?? both;
  options.output ??= both.stdout ?? both;
  options.terminal ??= Boolean(options.output.isTTY);
  if (options.breakEvalOnSigint && options.eval) {
    throw typeError('ERR_INVALID_REPL_EVAL_CONFIG',
      'Cannot specify both "breakEvalOnSigint" and "eval" for REPL');
  }
  return options;
}

/** Drops the frames from the input's top level down, which say nothing that the user lacks. */
function withoutOwnFrames(stack) {
  const lines = stack.replace(/^REPL\d+:\d+\n/, '').split('\n');
  const isFrame = (line) => /^\s+at /.test(line);
  const top = lines.findLastIndex((line) => /^\s+at REPL\d+:/.test(line));
  const own =
    top >= 0 ? top : lines.findIndex((line) => isFrame(line) && line.includes('node:internal/'));
  return lines.filter((line, index) => own < 0 || index < own || !isFrame(line)).join('\n');
}

class REPLServer extends Interface {
  #prompt;
  #buffered = '';
  #queue = [];
  #inputs = 0;
  #isBusy = false;
  #isEnding = false;
  #hasPressedCtrlC = false;
  #catchesAll = false;

  /** Stops the wait for an input that awaits. */
  #abort;

  constructor(...given) {
    const options = optionsFrom(...given);
    const { input, output, terminal, historySize, prompt = '> ' } = options;
    const completer = options.completer ??
      ((line, callback) => callback(null, complete(this, line)));
    super({ input, output, terminal, historySize, prompt, completer });
    this.#prompt = prompt;
    this.useColors = options.useColors ?? (terminal && (output.hasColors?.() ?? true));
    this.useGlobal = Boolean(options.useGlobal);
    this.ignoreUndefined = Boolean(options.ignoreUndefined);
    this.replMode = options.replMode ?? REPL_MODE_SLOPPY;
    this.breakEvalOnSigint = Boolean(options.breakEvalOnSigint);
    this.editorMode = false;
    this.eval = options.eval ?? evaluate;
    this.writer = options.writer ?? writer;
    if (this.writer === writer) writer.options.colors = this.useColors;
    this.commands = { __proto__: null };
    this.resetContext();
    defineCommands(this, (text) => this.#submit(text));
    this.#listen();
    this.displayPrompt();
  }

  #listen() {
    // A listener that is added here still hears of the error, and so keeps it from being fatal.
    const claim = () => {
      const isOurs = this.#catchesAll || origin.getStore() === this;
      if (isOurs && process.listenerCount('uncaughtException') === 0) {
        process.once('uncaughtException', (error) => {
          this.#report(error);
          this.displayPrompt(true);
        });
      }
    };
    process.on('uncaughtExceptionMonitor', claim);
    this.on('exit', () => process.off('uncaughtExceptionMonitor', claim));
    this.on('line', (line) => {
      this.#hasPressedCtrlC = false;
      this.#queue.push(line);
      this.#work();
    });
    this.on('SIGINT', () => this.#interrupt());
    this.on('close', () => {
      this.#isEnding = true;
      this.#work();
    });
  }

  /** For a REPL that is the whole program. */
  catchEveryError() {
    this.#catchesAll = true;
  }

  #work() {
    while (!this.#isBusy && this.#queue.length > 0) this.#take(this.#queue.shift());
    if (!this.#isBusy && this.#isEnding) {
      this.#isEnding = false;
      process.nextTick(() => this.emit('exit'));
    }
  }

  #take(line) {
    const [, name, rest] = (!this.editorMode && COMMAND.exec(line.trim())) || [];
    if (this.editorMode) {
      this.#buffered += `${line}\n`;
      this.displayPrompt();
    } else if (name !== undefined && this.commands[name]) {
      if (name === 'exit') this.#queue.length = 0;
      this.commands[name].action.call(this, rest);
    } else if (name !== undefined && this.#buffered === '') {
      this.output.write('Invalid REPL keyword\n');
      this.displayPrompt();
    } else if (this.eval === evaluate && (this.#buffered + line).trim() === '') {
      this.displayPrompt();
    } else {
      this.#submit(line);
    }
  }

  #submit(text) {
    const code = `${this.#buffered}${text}\n`;
    let hasReturned = false;
    const finish = (error, value) => {
      this.#isBusy = false;
      this.#abort = undefined;
      this.#conclude(code, error, value);
      if (hasReturned) this.#work();
    };
    this.#isBusy = true;
    try {
      const abort =
        origin.run(this, () => this.eval(code, this.context, `REPL${++this.#inputs}`, finish));
      if (this.eval === evaluate) this.#abort = abort;
    } catch (error) {
      finish(new Thrown(error));
    }
    hasReturned = true;
  }

  #conclude(code, error, value) {
    if (error instanceof Recoverable) {
      this.#buffered = code;
    } else {
      this.#buffered = '';
      this.lines.push(code.slice(0, -1));
      if (error) {
        this.#report(error instanceof Thrown ? error.value : error);
      } else if (value !== undefined || !this.ignoreUndefined) {
        if (!this.underscoreAssigned) this.last = value;
        this.output.write(`${this.writer(value)}\n`);
      }
    }
    this.displayPrompt();
  }

  #report(error) {
    if (!this.underscoreErrAssigned) this.lastError = error;
    let excerpt = '';
    if (types.isNativeError(error) && typeof error.stack === 'string') {
      const stack = withoutOwnFrames(error.stack);
      excerpt = /^REPL\d+:\d+\n(.*\n.*\^\n\n)/.exec(error.stack)?.[1] ?? '';
      Reflect.set(error, 'stack', stack.slice(excerpt.length));
    }
    // Inspection puts brackets around a stack without frames.
    const text = this.writer(error);
    const plain = types.isNativeError(error) ? text.replace(/^\[(.*)\](?=$| \{)/s, '$1') : text;
    this.output.write(`${excerpt}Uncaught ${plain}\n`);
  }

  #interrupt() {
    const isEmpty = this.line === '' && this.#buffered === '' && !this.editorMode;
    this.#queue.length = 0;
    this.editorMode = false;
    this.#buffered = '';
    this.clearLine();
    if (this.#abort) return this.#abort();
    if (isEmpty && this.#hasPressedCtrlC) return this.close();
    if (isEmpty) this.output.write('(To exit, press Ctrl+C again or Ctrl+D or type .exit)\n');
    this.#hasPressedCtrlC = isEmpty;
    return this.displayPrompt();
  }

  /** In the editor, the Ctrl-D that would close the interface runs the text instead. */
  close() {
    if (!this.editorMode || this.input.readableEnded) return super.close();
    this.editorMode = false;
    return this.#submit('');
  }

  displayPrompt(preserveCursor) {
    if (this.closed) return;
    const usual = this.#buffered === '' ? this.#prompt : CONTINUATION;
    super.setPrompt(this.editorMode ? '' : usual);
    this.prompt(preserveCursor);
  }

  setPrompt(prompt) {
    // The base class calls this before the fields exist.
    if (#prompt in this) this.#prompt = prompt;
    super.setPrompt(prompt);
  }

  clearBufferedCommand() {
    this.#buffered = '';
  }

  defineCommand(keyword, command) {
    const definition = typeof command === 'function' ? { action: command } : command;
    requireFunction('cmd.action', definition.action);
    this.commands[keyword] = definition;
  }

  complete(line, callback) {
    this.completer(line, callback);
  }

  setupHistory(config, callback) {
    const { filePath, size, onHistoryFileLoaded } =
      typeof config === 'string' ? { filePath: config } : config;
    if (size !== undefined) this.historySize = size;
    if (filePath) require('internal/repl/history').keepHistory(this, filePath);
    const done = callback ?? onHistoryFileLoaded;
    if (done) process.nextTick(done, null, this);
  }

  createContext() {
    const context = this.useGlobal ? globalThis : this.#separateContext();
    loader.exposeModules(context, '<repl>');
    this.#defineLatest(context, '_', 'last', 'underscoreAssigned');
    this.#defineLatest(context, '_error', 'lastError', 'underscoreErrAssigned');
    return context;
  }

  /** A realm with built-ins of its own, Node's globals, and a console that writes to the output. */
  #separateContext() {
    const vm = require('vm');
    const context = vm.createContext();
    const global = vm.runInContext('globalThis', context);
    for (const name of Object.getOwnPropertyNames(globalThis).filter((key) => !(key in global))) {
      const set = (value) => Object.defineProperty(context, name, { value, writable: true });
      Object.defineProperty(
        context, name, { get: () => globalThis[name], set, configurable: true });
    }
    return Object.assign(context, { global, console: new console.Console(this.output) });
  }

  #defineLatest(context, name, field, isAssigned) {
    Object.defineProperty(context, name, {
      configurable: true,
      get: () => this[field],
      set: (value) => {
        this[field] = value;
        if (!this[isAssigned]) {
          this.output.write(`Expression assignment to ${name} now disabled.\n`);
        }
        this[isAssigned] = true;
      },
    });
  }

  resetContext() {
    this.context = this.createContext();
    this.underscoreAssigned = this.underscoreErrAssigned = false;
    this.lines = [];
    this.emit('reset', this.context);
  }
}

module.exports = { REPLServer, writer };
