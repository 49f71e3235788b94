// Runs files as global scripts on Node.
const fs = require('fs');
const vm = require('vm');

global.print = console.log;
global.nanoTime = () => performance.now() * 1e6;
for (const file of process.argv.slice(2)) {
  vm.runInThisContext(fs.readFileSync(file, 'utf8'), file);
}
