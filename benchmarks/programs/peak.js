// Loaded before a program, to report the most memory that its process held. It needs Linux:
// process.resourceUsage would count what the parent held before it started this process.
'use strict';

process.on('exit', () => {
  const status = require('fs').readFileSync('/proc/self/status', 'latin1');
  process.stderr.write(`\npeak resident size: ${/VmHWM:\s*(\d+)/.exec(status)[1]} KB\n`);
});
