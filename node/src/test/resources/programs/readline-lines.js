'use strict';

const readline = require('readline');
const { PassThrough, Readable } = require('stream');

async function main() {
  const euro = Buffer.from('€');
  const chunks = ['a\r', '\nb\n\nc\rd', euro.subarray(0, 1), euro.subarray(1), '\u2028last'];
  const input = Readable.from(chunks.map(chunk => Buffer.from(chunk)));
  console.log(await Array.fromAsync(readline.createInterface({ input, crlfDelay: Infinity })));

  const keyboard = new PassThrough();
  const output = new PassThrough({ encoding: 'utf8' });
  const reader = readline.promises.createInterface(keyboard, output);
  setImmediate(() => keyboard.write('Ada\n'));
  console.log(await reader.question('Name? '), reader.getPrompt());
  const controller = new AbortController();
  const withdrawn = reader.question('Age? ', { signal: controller.signal });
  controller.abort();
  console.log(await withdrawn.catch(failure => failure.name), JSON.stringify(output.read()));
  reader.close();
  console.log(await reader.question('Late? ').catch(failure => failure.code));

  readline.cursorTo(output, 1, 2);
  readline.moveCursor(output, -3, 4);
  readline.clearLine(output, -1);
  await new readline.promises.Readline(output).cursorTo(9).rollback().clearScreenDown().commit();
  console.log(JSON.stringify(output.read()));

  const keys = new PassThrough();
  readline.emitKeypressEvents(keys, { escapeCodeTimeout: 1 });
  keys.on('keypress', (text, key) => console.log(JSON.stringify([text, key])));
  keys.write('A\x01😀\x1bb\x1b[1;');
  keys.write('5C\x1bOP\x1b[3~\x1b[Z\x1b[99m');
  keys.write('\x1b');
}
main();
