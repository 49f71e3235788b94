const { log } = console;
process.removeAllListeners('warning');
log(process instanceof require('events'), Object.getPrototypeOf(process).constructor.name);

process.on('uncaughtExceptionMonitor', (error, origin) => log('monitor', error.message, origin));
process.on('uncaughtException', (error) => log('caught', error.message));
process.on('warning', ({ name, message, code, detail }) => log(name, message, code, detail));
process.on('rejectionHandled', (promise) => log('handled late', promise === late));
process.once('unhandledRejection', (reason, promise) => log('unhandled', reason, promise === late));

const late = Promise.reject('first');
const fail = (message) => () => { throw new Error(message); };
const steps = [
  () => late.catch(() => {}),
  () => { process.nextTick(fail('tick')); process.nextTick(log, 'next tick'); },
  () => queueMicrotask(fail('microtask')),
  () => setTimeout(fail('timer')),
  () => Promise.reject(new Error('rejection')),
  () => process.emitWarning('careful', { type: 'Custom', code: 'C1', detail: 'more' }),
  () => process.emitWarning('old', 'DeprecationWarning', 'D1'),
  () => {
    process.setUncaughtExceptionCaptureCallback((error) => log('captured', error.message));
    throw new Error('again');
  },
];

process.on('beforeExit', () => steps.length > 0 && setImmediate(steps.shift()));
process.on('exit', (code) => {
  log('exit', code, process._exiting, process.hasUncaughtExceptionCaptureCallback());
  process.nextTick(log, 'unreached');
  Promise.resolve('microtasks still run').then(log);
});
throw new Error('main');
