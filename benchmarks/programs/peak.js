// Loaded before a program, to report the most memory that its process held.
'use strict';

process.on('exit', () => {
  process.stderr.write(`\npeak resident size: ${process.resourceUsage().maxRSS} KB\n`);
});
