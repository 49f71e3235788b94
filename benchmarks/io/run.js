// Times one kind of input or output, once and from cold: node run.js CASE FOLDER, or the same with
// badak. The time goes to standard error. The case `prepare` fills the folder with 1 GB of input.
'use strict';

const fs = require('fs');

const FILES = 10000;
const LINES = 1000000;
const MEGABYTES = 1024;
const [name, folder] = process.argv.slice(2);
const small = (i) => `${folder}/${i}.txt`;
const sizeOf = (i) => 200 + (i % 1800);

function check(text, i) {
  if (text.length !== sizeOf(i)) throw new Error(`${small(i)} was misread`);
}

const CASES = {
  prepare() {
    fs.mkdirSync(folder, { recursive: true });
    for (let i = 0; i < FILES; i++) fs.writeFileSync(small(i), 'x'.repeat(sizeOf(i)));
    const big = fs.openSync(`${folder}/big`, 'w');
    for (let i = 0; i < MEGABYTES; i++) fs.writeSync(big, Buffer.alloc(2 ** 20, i));
    fs.closeSync(big);
  },

  'read-sync'() {
    for (let i = 0; i < FILES; i++) check(fs.readFileSync(small(i), 'utf8'), i);
  },

  'read-callback'() {
    return new Promise((resolve, reject) => {
      let left = FILES;
      for (let i = 0; i < FILES; i++) {
        fs.readFile(small(i), 'utf8', (error, text) => {
          if (error) return reject(error);
          check(text, i);
          if (--left === 0) resolve();
        });
      }
    });
  },

  async 'read-promise'() {
    for (let i = 0; i < FILES; i++) check(await fs.promises.readFile(small(i), 'utf8'), i);
  },

  async pipe() {
    const copy = fs.createWriteStream(`${folder}/copy`);
    await require('events').once(fs.createReadStream(`${folder}/big`).pipe(copy), 'close');
    if (copy.bytesWritten !== MEGABYTES * 2 ** 20) throw new Error('the copy is incomplete');
  },

  log() {
    for (let i = 0; i < LINES; i++) console.log('line', i);
  },

  write() {
    for (let i = 0; i < LINES; i++) process.stdout.write(`line ${i}\n`);
  },
};

async function measure() {
  const start = performance.now();
  await CASES[name]();
  console.error(`${name}: ${Math.round(performance.now() - start)} ms`);
  fs.rmSync(`${folder}/copy`, { force: true });
}

if (Object.hasOwn(CASES, name) && folder !== undefined) {
  measure();
} else {
  console.error(`Usage: run.js ${Object.keys(CASES).join('|')} FOLDER`);
  process.exitCode = 2;
}
