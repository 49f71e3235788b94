// The launcher runs this once per build to make the JVM's AOT cache, which then holds every class
// that the run loaded. It should touch what ordinary programs touch, the JIT included, and be brief.
'use strict';

const fs = require('fs');

class Shape {
  constructor(name) {
    this.name = name;
  }

  toString() {
    return `${this.name} of area ${this.area().toFixed(2)}`;
  }
}

class Circle extends Shape {
  constructor(radius) {
    super('circle');
    this.radius = radius;
  }

  area() {
    return Math.PI * this.radius * this.radius;
  }
}

function* range(end) {
  for (let i = 0; i < end; i++) yield i;
}

function totalArea(shapes, rounds) {
  const histogram = new Int32Array(8);
  let total = 0;
  for (let i = 0; i < rounds; i++) {
    total += shapes[i % shapes.length].area();
    histogram[i & 7]++;
  }
  return total + histogram[0];
}

function describe(value) {
  switch (typeof value) {
    case 'string':
      return value.replace(/(\w+) (\w+)/g, '$2 $1').toUpperCase().split(' ').sort().join();
    case 'object':
      return JSON.stringify(value);
    default:
      return String(value);
  }
}

// Most of the cost of a first call to the C library is in classes that the cache can hold.
async function readFiles() {
  const path = require('path');
  const self = path.join(fs.realpathSync(__dirname), path.basename(path.resolve(__filename)));
  const fd = fs.openSync(self);
  fs.readSync(fd, Buffer.alloc(fs.fstatSync(fd).size));
  fs.closeSync(fd);
  fs.mkdirSync(__dirname, { recursive: true });
  fs.writeFileSync(require('os').devNull, fs.readFileSync(self));
  for (let i = 0; i < 2000; i++) {
    fs.readFileSync(self, 'utf8');
    fs.statSync(self);
    await fs.promises.readFile(self);
  }
  console.log(fs.existsSync(self), fs.readdirSync(__dirname, { withFileTypes: true })[0].isFile());
  console.log(fs.statSync(self).mtime, (await fs.promises.stat(self)).isFile(), fs.constants.R_OK);
}

async function main() {
  const circles = [];
  for (const radius of range(8)) circles.push(new Circle(radius + 0.5));
  console.log(totalArea(circles, 500000), circles.slice(0, 2), { nested: [1, 'two', null] });
  console.log(circles.filter((circle) => circle.radius > 4).map(String).map(describe));
  for (const key in circles[0]) console.log(key, Object.keys(JSON.parse(describe(circles[0]))));

  await new Promise((resolve) => setTimeout(resolve, 1));
  await new Promise((resolve) => fs.readFile(__filename, 'utf8', resolve));
  await readFiles().catch(console.error);
  await import(require('url').pathToFileURL(`${__dirname}/training-library.mjs`));
  await new Promise((resolve) => setImmediate(resolve));
  try {
    circles[8].area();
  } catch (error) {
    console.error(error.stack);
  } finally {
    process.nextTick(() => process.stdout.write(`${Date.now()}\n`));
  }
}

main().then(() => {
  process.on('exit', () => process.stdout.write(Buffer.from(`${process.env.HOME}\n`)));
  require('child_process').execFile('true');
  // The JDK does more on the way out when the status is not 0.
  process.exitCode = 1;
});

for (let load = 0; load < 5; load++) {
  require('./training-workload')(9000);
  delete require.cache[require.resolve('./training-workload')];
}
