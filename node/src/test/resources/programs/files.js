// Runs in an empty working directory.
const fs = require('fs');
const { log } = console;
const report = (error) => log(error.message, error.code, error.errno, error.syscall, error.path);
const attempt = (body) => { try { log(body()); } catch (error) { report(error); } };

fs.writeFileSync('café menu.txt', 'long first version');
fs.writeFileSync('café menu.txt', 'é');
fs.writeFileSync('café menu.txt', '21', { encoding: 'hex', flag: 'a', flush: true });
log(fs.readFileSync('café menu.txt'), fs.readFileSync(Buffer.from('café menu.txt'), 'utf8'));
fs.writeFileSync('view', new DataView(new Uint8Array([1, 2, 3]).buffer, 1), { mode: 0o600 });
fs.writeFileSync('empty', '');
log(fs.readFileSync('view', { encoding: 'hex' }), fs.readFileSync('empty'));
const large = Buffer.alloc(1_500_001, 'abc');
fs.writeFileSync('large', large);
log(fs.readFileSync('large').equals(large));
fs.writeFileSync(1, 'to a descriptor\n');

attempt(() => fs.readFileSync('missing'));
attempt(() => fs.readFileSync(''));
attempt(() => fs.readFileSync('.'));
attempt(() => fs.readFileSync('view/below'));
attempt(() => fs.readFileSync('view/'));
attempt(() => fs.readFileSync('a\0b'));
attempt(() => fs.readFileSync({}));
attempt(() => fs.readFileSync('view', 'morse'));
attempt(() => fs.readFileSync('view', 5));
attempt(() => fs.writeFileSync('.', 'x'));
attempt(() => fs.writeFileSync('view', 'x', { flag: 'wx' }));
attempt(() => fs.writeFileSync('view', 'x', { flag: 'r' }));
attempt(() => fs.writeFileSync('view', 'x', { flag: 'z' }));
attempt(() => fs.writeFileSync('view', 5));
attempt(() => fs.readFile('view', 'utf8'));

async function withPromises() {
  log(fs.promises === require('node:fs/promises'), await fs.promises.writeFile('later', 'promised'));
  log(await fs.promises.readFile('later', 'utf8'));
  await fs.promises.readFile('missing').catch(report);
  await fs.promises.readFile(null).catch(report);
}

fs.writeFile('later', 'called back', (...written) => {
  log(written);
  fs.readFile('later', (...read) => {
    log(read);
    fs.readFile('missing', (...failed) => {
      log(failed);
      withPromises();
    });
  });
});
log('before any callback');
