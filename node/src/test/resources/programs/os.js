// What os reports differs between machines, so this checks its form and what must agree.
'use strict';

const os = require('os');

const isText = value => typeof value === 'string' && value !== '';

console.log(JSON.stringify([os.EOL, os.devNull, os.endianness(), os.type()]));
console.log([os.hostname(), os.release(), os.version(), os.machine()].map(isText));
console.log(os.platform() === process.platform, `${os.type}` === os.type());
console.log(os.freemem() > 0, os.freemem() < os.totalmem(), os.uptime() > 0, os.loadavg().length);
const [cpu] = os.cpus();
console.log(os.availableParallelism() > 0, Object.keys(cpu), Object.keys(cpu.times));
console.log(os.networkInterfaces().lo[0]);

const user = os.userInfo();
const { username } = os.userInfo({ encoding: 'buffer' });
console.log(Object.keys(user), username.toString() === user.username);
delete process.env.HOME;
console.log(os.homedir() === user.homedir);
process.env.HOME = '/somewhere';
console.log(os.homedir());

for (const name of ['TMPDIR', 'TMP', 'TEMP']) delete process.env[name];
console.log(os.tmpdir());
process.env.TEMP = '/third/';
console.log(os.tmpdir());
process.env.TMPDIR = '/';
console.log(os.tmpdir());

const priority = os.getPriority();
os.setPriority(priority);
console.log(os.getPriority(process.pid) === priority);
for (const call of [() => os.getPriority(2 ** 31 - 1), () => os.setPriority(20)]) {
  try {
    call();
  } catch (error) {
    console.log(error.name, error.code, error.info?.code, error.message);
  }
}

const { errno, signals } = os.constants;
console.log(errno.ENOENT, signals.SIGTERM, Object.isFrozen(signals), os.constants.priority);
