// Starts one of the servers here under some runtime, for the scripts that load it.
'use strict';

const { spawn } = require('child_process');
const { once } = require('events');
const path = require('path');

const BADAK = path.join(__dirname, '../../badak');

/** Resolves once it listens. The server ends with this program at the latest. */
async function launch(runtime, file, ...flags) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(runtime, [...flags, path.join(__dirname, file)], { stdio });
  process.on('exit', () => child.kill());
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  if (!(line instanceof Buffer)) throw new Error(`${file} did not start under ${runtime}`);
  return { child, port: Number.parseInt(line, 10) };
}

module.exports = { BADAK, launch };
