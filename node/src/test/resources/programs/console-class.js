'use strict';
const { Console } = require('console');
const { Writable } = require('stream');

const collector = (name) => new Writable({
  write(chunk, encoding, done) {
    console.log(name, JSON.stringify(String(chunk)));
    done();
  },
});

const own = new Console({ stdout: collector('out'), stderr: collector('err'), groupIndentation: 3 });
own.group('%s!', 'title');
['a\nb'].forEach(own.warn);
own.groupEnd();
own.count();
own.assert(false, 'no %d', 1);
own.dir({ a: { b: 1 } }, { depth: 0 });
own.table(new Map([['k', 1]]).entries());
own.clear();

new Console({ stdout: collector('colored'), colorMode: true }).log('a', 1);
new Console({ stdout: collector('sorted'), inspectOptions: { sorted: true } }).error({ b: 1, a: 2 });
new Console(new Writable({ write: (chunk, encoding, done) => done(new Error('ignored')) })).log('x');

class Shouting extends Console {
  log(text) {
    super.log(text.toUpperCase());
  }
}
new Shouting(collector('shouting')).count('calls');
console.log(console instanceof Console, {} instanceof Console, own.info.name);
try {
  new Console({});
} catch (error) {
  console.log(error.code);
}

require('diagnostics_channel').subscribe('console.info', (values) => values.push('and more'));
console.info('this');
