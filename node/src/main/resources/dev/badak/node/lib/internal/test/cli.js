// `badak --test [patterns]`.
'use strict';

const { openReporters } = require('internal/test/output');
const { prepare } = require('internal/test/run');
const { optionsFromFlags } = require('internal/test/settings');
const process = require('process');

function main(globPatterns) {
  let start;
  try {
    start = prepare({ ...optionsFromFlags(), globPatterns });
  } catch (error) {
    if (error.code !== 'ERR_TEST_FILE_NOT_FOUND') throw error;
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 1;
    return;
  }
  start(openReporters());
}

module.exports = { main };
