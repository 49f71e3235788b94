// The REPL's usual way to run an input: as a script that may await at its top level.
'use strict';

const { error } = require('binding/errors');
const binding = require('binding/vm');
const {
  USE_MAIN_CONTEXT_DEFAULT_LOADER, describeSource, showingSyntaxErrors,
} = require('internal/vm/compiling');

const REPL_MODE_SLOPPY = Symbol('repl-sloppy');
const REPL_MODE_STRICT = Symbol('repl-strict');

/** Tells the REPL that the input is incomplete, rather than wrong. */
class Recoverable extends SyntaxError {
  constructor(err) {
    super();
    this.err = err;
  }
}

function parse(code, filename) {
  const options = { importModuleDynamically: USE_MAIN_CONTEXT_DEFAULT_LOADER };
  const source = describeSource(code, options, filename);
  const mayAwait = require('binding/flags')['--experimental-repl-await'];
  return showingSyntaxErrors(() => binding.parse(source, mayAwait));
}

/** At a prompt, braces more often make an object than a block. */
const readingsOf = (code) =>
  /^\s*\{/.test(code) && !/;\s*$/.test(code) ? [`(${code}\n)`, code] : [code];

function compile(code, filename, prologue) {
  let failure;
  for (const reading of readingsOf(code)) {
    try {
      return parse(prologue + reading, filename);
    } catch (thrown) {
      failure = thrown;
    }
  }
  const isIncomplete = binding.isIncomplete(code) || (/^\s*\{/.test(code) && isOpenObject(code));
  throw isIncomplete ? new Recoverable(failure) : failure;
}

const isOpenObject = (code) => binding.isIncomplete(`0,${code}`);

function isValidSyntax(code) {
  try {
    compile(code, '', '');
    return true;
  } catch {
    return false;
  }
}

/** A terminal in raw mode would keep Ctrl-C from us until the code had ended. */
function runInterruptibly(server, script, context) {
  const { input } = server;
  const wasRaw = server.terminal && input.isRaw;
  if (wasRaw) input.setRawMode(false);
  try {
    return binding.run(script, context, 0, true);
  } finally {
    if (wasRaw) input.setRawMode(true);
  }
}

/** The `eval` option's default. Returns a function that stops the waiting, if the code awaits. */
function evaluate(code, context, filename, callback) {
  // Without "void 0" the directive would be the value of a declaration.
  const prologue = this.replMode === REPL_MODE_STRICT ? "'use strict'; void 0; " : '';
  const target = context === globalThis ? undefined : context;
  let script;
  let result;
  try {
    script = compile(code, filename, prologue);
    result = this.breakEvalOnSigint
      ? runInterruptibly(this, script, target)
      : binding.run(script, target, 0, false);
  } catch (thrown) {
    return void callback(asFailure(thrown));
  }
  if (!script.awaits) return void callback(null, result);
  const { promise, resolve, reject } = Promise.withResolvers();
  result.then(resolve, reject);
  promise.then((value) => callback(null, value), (thrown) => callback(asFailure(thrown)));
  return () => reject(
    error('ERR_SCRIPT_EXECUTION_INTERRUPTED', 'Script execution was interrupted by `SIGINT`'));
}

/** Carries a thrown value that a callback would take for success, such as 0. */
class Thrown {
  constructor(value) {
    this.value = value;
  }
}

const asFailure = (thrown) => thrown || new Thrown(thrown);

module.exports = {
  REPL_MODE_SLOPPY, REPL_MODE_STRICT, Recoverable, Thrown, evaluate, isValidSyntax,
};
