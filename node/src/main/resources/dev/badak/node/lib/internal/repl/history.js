// Keeps a REPL's history in a file, newest line first.
'use strict';

const fs = require('fs');

/** Only its owner may read the file, since people type secrets. */
const MODE = 0o600;

function keepHistory(server, file) {
  const giveUp = (error) => {
    server.off('history', save);
    server.output.write(`\nThe history will not be saved: ${error.message}\n`);
  };
  const save = (lines) => {
    try {
      fs.writeFileSync(file, lines.join('\n'), { mode: MODE });
    } catch (error) {
      giveUp(error);
    }
  };
  try {
    const saved = fs.readFileSync(file, { encoding: 'utf8', flag: 'a+', mode: MODE });
    server.history.push(...saved.split(/\r?\n/).filter(Boolean).slice(0, server.historySize));
    server.on('history', save);
  } catch (error) {
    giveUp(error);
  }
}

module.exports = { keepHistory };
