// cp, glob, opendir and disposable directories.
'use strict';

const fs = require('fs');
const { promisify } = require('util');

const list = root => fs.readdirSync(root, { recursive: true }).sort().join(' ');

async function codeOf(call) {
  try {
    return await call();
  } catch (error) {
    return error.code;
  }
}

fs.mkdirSync('src/lib/deep', { recursive: true });
for (const name of ['a.js', '.hidden', 'lib/b.js', 'lib/c.md', 'lib/deep/d.js']) {
  fs.writeFileSync(`src/${name}`, name);
}
fs.symlinkSync('a.js', 'src/link');
fs.utimesSync('src/a.js', 10, 20);

async function copies() {
  fs.cpSync('src', 'one/two', { recursive: true, preserveTimestamps: true });
  console.log(list('one'), fs.statSync('one/two/a.js').mtimeMs);
  console.log(fs.readlinkSync('one/two/link') === `${process.cwd()}/src/a.js`);
  const filter = async from => !from.endsWith('lib');
  await fs.promises.cp('src', 'some', { recursive: true, verbatimSymlinks: true, filter });
  console.log(list('some'), fs.readlinkSync('some/link'));
  fs.writeFileSync('kept', 'mine');
  await promisify(fs.cp)('src/a.js', 'kept', { force: false });
  console.log(fs.readFileSync('kept', 'utf8'));
  await fs.promises.cp('src/link', 'kept', { dereference: true });
  console.log(fs.readFileSync('kept', 'utf8'));

  fs.symlinkSync('src', 'alias');
  for (const [from, to, options] of [
    ['src', 'three'], ['src', 'kept'], ['kept', 'src'], ['kept', './kept'], ['missing', 'x'],
    ['src', 'alias/inner', { recursive: true }],
    ['src/a.js', 'kept', { force: false, errorOnExist: true }],
  ]) {
    console.log(await codeOf(() => fs.promises.cp(from, to, options)));
  }
}

async function globs() {
  for (const pattern of ['**', '**/*.js', '*/', 'lib/*.{md,ts}', '.*', 'lib/**', 'lib/../a.js']) {
    console.log(pattern, '=>', fs.globSync(pattern, { cwd: 'src' }).sort().join(' '));
  }
  console.log(fs.globSync('src/**/*.js', { exclude: ['**/deep'] }).sort());
  console.log((await promisify(fs.glob)(['src/*.js', 'src/a.*', 'nothing/*'])).sort());
  const options = { withFileTypes: true, exclude: entry => entry.name === 'deep' };
  const entries = await Array.fromAsync(fs.promises.glob('src/lib/**/*.js', options));
  console.log(entries.map(entry => [entry.name, entry.isFile()]));
}

async function directories() {
  const names = [];
  for await (const entry of await fs.promises.opendir('src', { recursive: true })) {
    names.push(`${entry.parentPath}/${entry.name}`);
  }
  console.log(names.sort().join(' '));
  const dir = fs.opendirSync('src/lib/deep');
  const reading = dir.read();
  console.log(await codeOf(() => dir.readSync()), (await reading).name, dir.readSync());
  dir.closeSync();
  console.log(await codeOf(() => dir.read()));

  let path;
  {
    using scratch = fs.mkdtempDisposableSync('scratch');
    path = scratch.path;
    fs.writeFileSync(`${path}/file`, '');
  }
  console.log(fs.existsSync(path));
}

copies().then(globs).then(directories);
