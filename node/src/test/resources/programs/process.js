const { log } = console;
const attempt = (body) => { try { log(body()); } catch (error) { log(error.code, error.message); } };

log(global === globalThis, String(process), require('process') === process, typeof process.platform);
process.env.ADDED = 5;
log(process.env.ADDED === '5', delete process.env.ADDED, 'ADDED' in process.env);

const [seconds, nanos] = process.hrtime([0, 999_999_999]);
log(Number.isInteger(seconds), nanos >= 0 && nanos < 1e9, process.hrtime(process.hrtime())[0] >= 0);
log(process.hrtime.bigint() <= process.hrtime.bigint(), performance.now() <= performance.now());
attempt(() => process.hrtime(1));
attempt(() => process.hrtime([1]));

attempt(() => process.exitCode);
attempt(() => { process.exitCode = '3'; return process.exitCode; });
attempt(() => { process.exitCode = 'three'; });
attempt(() => process.exit(1.5));
attempt(() => { process.exitCode = undefined; return process.exitCode; });
attempt(() => process.stdout.write(1));
attempt(() => process.stdout.write(null));

const late = Promise.reject(new Error('handled before the queues are empty'));
Promise.resolve().then(() => process.nextTick(() => late.catch((error) => log(error.message))));
