// One thread runs JavaScript, so a timer that is due waits until the stack is empty.
const start = performance.now();
setTimeout(() => console.log('the 10 ms timer waited 200 ms:', performance.now() - start >= 200), 10);

function slow() {
  while (performance.now() - start < 200) { /* Busy. */ }
  console.log('the slow function is done');
}
slow();
