// After the script, and after every callback, the tick queue is emptied and then the microtask
// queue, again and again until both are empty. Only then does the loop go on.
setTimeout(() => console.log('7 timer'), 0);
Promise.resolve().then(() => {
  console.log('4 promise');
  process.nextTick(() => console.log('6 tick from a promise'));
});
queueMicrotask(() => console.log('5 microtask'));
process.nextTick(() => {
  console.log('2 tick');
  process.nextTick(() => console.log('3 tick from a tick'));
});
console.log('1 script');
