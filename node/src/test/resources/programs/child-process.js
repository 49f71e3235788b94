const { log } = console;
const { exec, execFile, execFileSync, execSync, spawn, spawnSync } = require('child_process');
const { once } = require('events');
const fs = require('fs');
const { promisify } = require('util');

const attempt = (body) => { try { log(body()); } catch (error) { log(error.code, error.status, error.signal); } };
const utf8 = { encoding: 'utf8' };

log(spawnSync('sh', ['-c', 'cat; echo é >&2; exit 3'], { ...utf8, input: 'in' }).output);
log(spawnSync('cat', { input: Buffer.alloc(3e6), maxBuffer: Infinity }).stdout.length);
log(execSync('echo $0 $A', { ...utf8, env: { A: 'a b' }, argv0: 'named' }));
fs.mkdirSync('a b');
fs.writeFileSync('a b/bare', 'basename "$PWD"', { mode: 0o755 });
log(execFileSync('./bare', { ...utf8, cwd: 'a b' }));
log(execSync('ls /proc/$$/fd', utf8).split('\n').length <= 5);
attempt(() => execSync('exit 2'));
attempt(() => execFileSync('sleep', ['9'], { timeout: 10, killSignal: 'SIGKILL' }));
attempt(() => spawnSync('yes', { maxBuffer: 10 }).error.code);
attempt(() => execFileSync('no such program'));
attempt(() => spawn('echo', ['a\0b']));
attempt(() => spawn('echo', { stdio: 'sideways' }));
spawnSync('echo', ['inherited'], { stdio: 'inherit' });

(async () => {
  log(await promisify(exec)('echo out; echo err >&2'));
  await promisify(exec)('echo oops >&2; exit 4').catch(({ message, code, cmd }) => log(message, code, cmd));
  await promisify(execFile)('yes', { maxBuffer: 4 }).catch(({ code, stdout }) => log(code, stdout));
  await promisify(execFile)('sleep', ['9'], { timeout: 5 }).catch(({ killed, signal }) => log(killed, signal));

  const [missing] = await once(spawn('no such program', ['x']), 'error');
  log(missing.message, missing.path, missing.spawnargs);
  const [aborted] = await once(spawn('sleep', ['9'], { signal: AbortSignal.abort() }), 'error');
  log(aborted.name);

  const cat = spawn('cat', { maxBuffer: 'only exec reads it' });
  const count = spawn('wc', ['-c'], { stdio: [cat.stdout, 'pipe', 'ignore'] });
  cat.stdin.end(Buffer.alloc(2e6));
  log((await count.stdout.toArray()).join('').trim(), cat.stdin.bytesWritten, count.stderr);

  const extra = spawn('sh', ['-c', 'read a <&3; echo $a$a >&3'], { stdio: [null, null, null, 'pipe'] });
  extra.stdio[3].write('ab\n');
  log(`${await once(extra.stdio[3], 'data')}`, extra.stdio[3] instanceof require('net').Socket);

  const echo = spawn('sh', ['-c', 'head -n 1 <&3 >&3'], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  echo.send({ hello: 'é' });
  log((await once(echo, 'message'))[0], await once(echo, 'close'), echo.connected);

  const sleeper = spawn('sleep', ['9'], { detached: true });
  process.kill(-sleeper.pid, 'SIGINT');
  log(await once(sleeper, 'close'), sleeper.kill());
})();
