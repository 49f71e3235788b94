// The dot commands that every REPL has.
'use strict';

function withFile(server, verb, file, action) {
  try {
    if (file === '') throw new Error('name a file');
    action(require('fs'));
  } catch (error) {
    server.output.write(`Failed to ${verb}: ${file || error.message}\n`);
    server.displayPrompt();
  }
}

function abandon() {
  this.clearBufferedCommand();
  this.displayPrompt();
}

function clear() {
  this.output.write('Clearing context...\n');
  this.resetContext();
  abandon.call(this);
}

function help() {
  const names = Object.keys(this.commands).sort();
  const width = Math.max(...names.map((name) => name.length)) + 3;
  for (const name of names) {
    this.output.write(`${`.${name.padEnd(width)}${this.commands[name].help ?? ''}`.trimEnd()}\n`);
  }
  this.output.write('\nCtrl+C abandons the input or stops the code; Ctrl+D leaves.\n');
  this.displayPrompt();
}

function save(file) {
  withFile(this, 'save', file, (fs) => {
    fs.writeFileSync(file, this.lines.join('\n'));
    this.output.write(`Session saved to: ${file}\n`);
    this.displayPrompt();
  });
}

/** `submit` runs a text as one input. */
function defineCommands(server, submit) {
  const define = (name, text, action) => server.defineCommand(name, { help: text, action });
  define('break', 'Abandon an input of several lines', abandon);
  if (server.useGlobal) define('clear', 'The same as .break', abandon);
  else define('clear', 'Abandon the input, and forget all variables', clear);
  define('exit', 'Leave the REPL', () => server.close());
  define('help', 'List the commands', help);
  define('save', 'Write the inputs so far to a file', save);
  define('load', 'Run a file as one input', (file) =>
    withFile(server, 'load', file, (fs) => submit(fs.readFileSync(file, 'utf8'))));
  if (server.terminal) {
    define('editor', 'Type many lines, and run them with Ctrl+D', () => {
      server.editorMode = true;
      server.output.write('// Entering editor mode (Ctrl+D to finish, Ctrl+C to cancel)\n');
      server.displayPrompt();
    });
  }
}

module.exports = { defineCommands };
