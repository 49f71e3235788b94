'use strict';
const util = require('util');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const samples = [
  new Date(), /a/, new Map().keys(), Object(1n), new Uint8Array(), Promise.resolve(), async () => {},
  new Proxy({}, {}), (function* () {})(), new TypeError(), new SharedArrayBuffer(), new WeakSet(),
];
for (const sample of samples) {
  console.log(Object.keys(util.types).filter((name) => util.types[name](sample)).sort().join());
}

function Base() {}
function Derived() {}
util.inherits(Derived, Base);
console.log(new Derived() instanceof Base, Derived.super_ === Base);
attempt(() => util.inherits(Derived, {}));

attempt(() => JSON.stringify(util.styleText(['bold', 'red'], 'a\x1b[39mb', { validateStream: false })));
attempt(() => util.stripVTControlCharacters('\x1b[1;31ma\x1b[0m\x1b]8;;http://x\x07b\x1b[?25l'));
attempt(() => util.parseEnv('# no\nexport A = 1 # one\r\nB="x\\ny"\nC=\'l\nm\'\nbad\nD='));
attempt(() => util.diff(['a', 'b', 'c'], ['a', 'x', 'c', 'd']).join(' '));
attempt(() => util.toUSVString('a\ud800'));
attempt(() => util.getCallSites(1)[0].lineNumber);
attempt(() => util.debuglog('unset').enabled);
attempt(() => [util.getSystemErrorName(-2), util.getSystemErrorMessage(-13)]);
attempt(() => [util.getSystemErrorMap().get(-17), util.convertProcessSignalToExitCode('SIGINT')]);

const options = {
  file: { type: 'string', short: 'f', multiple: true },
  verbose: { type: 'boolean', short: 'v' },
  level: { type: 'string', default: 'low' },
};
const parse = (line, more) => util.parseArgs({ args: line.split(' '), options, ...more });
attempt(() => parse('-vfa --file=b -f c x -- -y', { allowPositionals: true, tokens: true }));
attempt(() => parse('--no-verbose', { allowNegative: true }));
attempt(() => parse('--other=1 -z', { strict: false }));
for (const line of ['--other', 'x', '--file', '--verbose=1', '-f --verbose']) attempt(() => parse(line));

const mime = new util.MIMEType(' Text/HTML ; Charset="a\\"b" ; x=1;x=2; bad');
mime.params.set('y', 'p q');
console.log(mime.essence, [...mime.params], JSON.stringify(mime));
attempt(() => new util.MIMEType('text'));

const later = util.promisify((value, done) => done(value ? null : new Error('none'), value));
later(1).then(console.log).then(() => later(0)).catch((error) => {
  console.log(error.message);
  util.callbackify(async (n) => n + 1)(1, console.log);
  util.callbackify(() => Promise.reject(null))((failure) => console.log(failure.code, failure.reason));
});
