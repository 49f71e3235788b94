// Runs in Node. Each line of input is a script in base64: first the prelude, then programs.
// Each program runs in a context of its own, and is answered with a line of its output in base64.
// That is UTF-16, which keeps half of a surrogate pair as it is.
const { Buffer } = require('node:buffer');
const readline = require('node:readline');
const vm = require('node:vm');

/** Node is the reference, so the calls that steer tiers become mere expressions. */
const compile = (text) => new vm.Script(text.replace(/%[A-Z]\w*\(\w*\)/g, 'void 0'));

let prelude;
process.on('unhandledRejection', () => {});
readline.createInterface({ input: process.stdin }).on('line', (line) => {
  const text = Buffer.from(line, 'base64').toString();
  if (!prelude) {
    prelude = compile(text);
    return;
  }
  let output = '';
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });
  context.print = (printed) => {
    if (!printed.startsWith('#')) output += printed + '\n';
  };
  try {
    prelude.runInContext(context);
    compile(text).runInContext(context, { timeout: 10000 });
  } catch (error) {
    const isLate = error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    output += isLate ? 'limit reached\n' : `uncaught ${error?.name}\n`;
  }
  process.stdout.write(Buffer.from(output, 'utf16le').toString('base64') + '\n');
});
