// Runs one list of operations in each of the three forms, which must agree in results and errors.
'use strict';

const fs = require('fs');
const { promisify } = require('util');

const FORMS = {
  blocking: name => fs[`${name}Sync`],
  callback: name => promisify(fs[name]),
  promise: name => fs.promises[name],
};

const RAW = Buffer.from([0x64, 0x2f, 0xff, 0xfe]);
const size = stats => stats.size;
const mode = stats => stats.mode.toString(8);
const kinds = entries => entries.map(entry => [entry.parentPath, entry.name, entry.isFile()]);
const last = path => path.split('/').pop();

/** An operation's name, its arguments, and what to show of its result. */
const STEPS = [
  ['mkdir', ['d/é ü/deep', { recursive: true }]],
  ['mkdir', ['d/é ü/', { recursive: true }]],
  ['mkdir', ['d']],
  ['mkdir', ['no/where']],
  ['mkdir', ['private', 0o700]],
  ['stat', ['private'], mode],
  ['writeFile', ['d/a', '\ufeffone\r\n']],
  ['appendFile', ['d/a', '74776f', 'hex']],
  ['writeFile', ['d/a', 'no', { flag: 'wx' }]],
  ['writeFile', ['d/secret', new Uint16Array([0x6968]), { mode: '600', flush: true }]],
  ['stat', ['d/secret'], mode],
  ['writeFile', [RAW, 'raw']],
  ['readFile', [RAW, 'latin1']],
  ['readFile', ['d/a', 'utf8']],
  ['readFile', ['d/a/']],
  ['readFile', ['d']],
  ['readFile', ['']],
  ['readFile', ['a\0b']],
  ['stat', ['./'.repeat(3000)], size],
  ['mkdir', ['d/a/b', { recursive: true }]],
  ['readdir', ['d', 'hex']],
  ['unlink', [RAW]],
  ['symlink', ['a', 'd/link']],
  ['symlink', ['a', 'd/link']],
  ['readlink', ['d/link']],
  ['readlink', ['d/a']],
  ['realpath', ['d/link'], last],
  ['lstat', ['d/link'], stats => stats.isSymbolicLink()],
  ['link', ['d/a', 'hard']],
  ['stat', ['hard', { bigint: true }], stats => `${typeof stats.mtimeNs} ${stats.nlink}`],
  ['readdir', ['d', { recursive: true }], names => names.sort()],
  ['readdir', ['d', { withFileTypes: true }], kinds],
  ['readdir', ['d/a']],
  ['chmod', ['d/a', 0o640]],
  ['chown', ['d/a', -1, -1]],
  ['access', ['d/a', fs.constants.X_OK]],
  ['access', ['missing']],
  ['utimes', ['d/a', 1.5, new Date('2040-01-02T03:04:05.678Z')]],
  ['lutimes', ['d/link', '7', '8']],
  ['stat', ['d/a'], stats => [stats.atimeMs, stats.mtime]],
  ['lstat', ['d/link'], stats => stats.mtimeMs],
  ['copyFile', ['d/a', 'copy']],
  ['copyFile', ['d/a', 'copy', fs.constants.COPYFILE_EXCL]],
  ['copyFile', ['d/a', 'hard']],
  ['stat', ['copy'], mode],
  ['stat', ['hard'], size],
  ['truncate', ['copy', 3]],
  ['rename', ['copy', 'moved']],
  ['rename', ['copy', 'moved']],
  ['readFile', ['moved', 'hex']],
  ['stat', ['copy', { throwIfNoEntry: false }]],
  ['statfs', ['.'], stats => stats.bsize > 0],
  ['mkdtemp', ['t-'], name => /^t-\w{6}$/.test(name)],
  ['rmdir', ['d']],
  ['rm', ['d']],
  ['symlink', ['../private', 'd/out']],
  ['writeFile', ['private/kept', '']],
  ['rm', ['d', { recursive: true }]],
  ['rm', ['d', { force: true }]],
  ['readdir', ['private']],
];

async function run(form) {
  const lines = [];
  for (const [name, args, show = value => value] of STEPS) {
    try {
      lines.push(`${name} ${JSON.stringify(show(await form(name)(...args)))}`);
    } catch ({ code, errno, syscall, path, dest }) {
      const shown = { code, errno, syscall, path: path?.slice(0, 30), dest };
      lines.push(`${name} failed ${JSON.stringify(shown)}`);
    }
  }
  return lines;
}

async function main() {
  let expected;
  for (const [name, form] of Object.entries(FORMS)) {
    fs.mkdirSync(name);
    process.chdir(name);
    const lines = await run(form);
    process.chdir('..');
    console.log(`== ${name}`);
    for (const line of lines.filter((text, index) => text !== expected?.[index])) console.log(line);
    expected ??= lines;
  }
}

main();
