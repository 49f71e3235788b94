// What the line editor draws after each key, on a terminal 20 cells wide.
'use strict';

const EventEmitter = require('events');
const readline = require('readline');

process.env.TERM = 'xterm';
const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map(letter => `\x1b[${letter}`);
const ctrl = letter => String.fromCharCode(letter.charCodeAt(0) - 96);
const meta = letter => `\x1b${letter}`;

function type(title, options, keys, prepare) {
  let drawn = '';
  const terminal = Object.assign(new EventEmitter(), {
    columns: 20,
    isTTY: true,
    pause() {},
    resume() {},
    write(text) {
      drawn += text;
    },
  });
  const reader = readline.createInterface({ input: terminal, output: terminal, ...options });
  reader.on('line', line => terminal.write(`<${line}>`));
  reader.on('close', () => terminal.write('closed'));
  prepare?.(reader);
  reader.prompt();
  for (const key of keys) {
    drawn += '|';
    terminal.emit('data', key);
  }
  console.log(`${title}: ${JSON.stringify([drawn, reader.line, reader.cursor, reader.history])}`);
}

type('insert', {}, ['abc', LEFT, 'x', '\x7f', ctrl('d'), '\r', '\n', ctrl('d')]);
type('wrap', {}, [...'abcdefghijklmnopqrs', ctrl('a'), ctrl('e'), '\x7f', ctrl('l')]);
type('wide', { prompt: '\x1b[1m>\x1b[0m' }, [
  ...'가나다라마바사아자차😀', LEFT, LEFT, RIGHT, '\x7f',
]);
type('words', {}, ['foo bar.baz qux', ctrl('w'), meta('b'), meta('b'), meta('d'), meta('f')]);
type('kill ring', {}, [
  'one', ctrl('u'), 'two', ctrl('a'), ctrl('k'), ctrl('y'), meta('y'), '\x1f', '\x1f', '\x1e',
]);
type('history', { history: ['ab', 'cd', 'ae'], removeHistoryDuplicates: true }, [
  'a', UP, UP, UP, DOWN, '\r', ctrl('p'), ctrl('n'),
]);
type('rows', { history: ['b\ra', 'z'] }, [UP, UP, UP, DOWN]);
const WORDS = ['abc1', 'abc2', '', 'abd'];
type('completion', {
  completer: line => [WORDS.filter(word => !word || word.startsWith(line)), line],
}, ['a', '\t', '\t', 'c\t2']);
type('hidden', {}, [...'pw\r', ctrl('c')], reader => {
  reader._writeToOutput = () => reader.output.write('*');
  reader.question('Password: ', answer => console.log('answer', answer));
});
