// The pool reads the file, and the callback runs in the loop's poll phase. The check phase
// (setImmediate) comes next, and timers after that. At the top level the two would race.
const fs = require('node:fs');

fs.readFile(__filename, () => {
  setTimeout(() => console.log('timers: setTimeout'), 0);
  setImmediate(() => console.log('check: setImmediate'));
  console.log('poll: the file is read');
});
console.log('end of the script');
