const { log } = console;
const attempt = (body) => { try { log(body()); } catch (error) { log(error.code); } };
const fs = require('fs');
const path = require('path');

log(process.version.startsWith('v26.'), process.release.name, process.version === `v${process.versions.node}`);
log(process.argv[0] === process.execPath, process.pid > 0, process.ppid !== process.pid, process.uptime() > 0);
log(Object.keys(process.memoryUsage()), process.memoryUsage.rss() > 1e6, process.availableMemory() > 0);
log(process.cpuUsage(process.cpuUsage()).user >= 0, Object.keys(process.resourceUsage()).length);
log(process.getgroups().includes(process.getegid()), process.getuid() === fs.statSync('.').uid);
log(process.umask(process.umask()) === process.umask(), process.kill(process.pid, 0));
log(process.getBuiltinModule('node:path') === path, process.getBuiltinModule('internal/abort'));
log(process.allowedNodeEnvironmentFlags.has('no_warnings'), process.allowedNodeEnvironmentFlags.has('--eval'));
attempt(() => process.kill(process.pid, 'SIGNOTHING'));
attempt(() => process.umask('9'));
attempt(() => process.setuid('no such user'));
attempt(() => process.cpuUsage({ user: -1, system: 0 }));

const start = process.cwd();
fs.mkdirSync('sub é');
process.chdir('sub é');
fs.writeFileSync('.env', 'FROM_FILE="a b"\r\nKEPT=new\r\n');
log(path.relative(start, process.cwd()), fs.existsSync(path.join(start, 'sub é/.env')));
attempt(() => process.chdir('absent'));
attempt(() => process.chdir('.env'));

process.env.KEPT = 'old';
process.loadEnvFile();
log(process.env.FROM_FILE, process.env.KEPT);
process.env[''] = 'x';
log(process.env['']);
attempt(() => Object.defineProperty(process.env, 'A', { value: 'x' }));
for (process.env.TZ of ['Asia/Jakarta', 'America/New_York', 'UTC']) log(new Date(0).getHours());

const timer = setTimeout(() => {}, 1000);
const timeouts = () => process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length;
log(timeouts(), process.unref(timer), timeouts());

const resource = { name: 'resource' };
process.finalization.register(resource, ({ name }, event) => log(name, event));
process.on('exit', () => resource);
