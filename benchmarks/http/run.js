// Compares the requests a second of Badak and Node under wrk: node run.js [plain] [express].
// The two take turns, so that a change in the machine's speed falls on both. See docs/http.md.
'use strict';

const { execFileSync } = require('child_process');
const { readFileSync } = require('fs');
const { parseArgs } = require('util');
const { BADAK, launch } = require('./launch');

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    badak: { type: 'string', default: BADAK },
    node: { type: 'string', default: process.execPath },
    'warm-up': { type: 'string', default: '60' },
    seconds: { type: 'string', default: '10' },
    rounds: { type: 'string', default: '5' },
  },
});

/** Linux counts it in hundredths of a second. */
function processorMicroseconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10_000;
}

function load({ child, port }, seconds) {
  const before = processorMicroseconds(child.pid);
  const url = `http://127.0.0.1:${port}/users/42`;
  const report = execFileSync('wrk', ['-t1', '-c64', `-d${seconds}s`, url], { encoding: 'utf8' });
  return {
    rate: Number(/Requests\/sec:\s+(\S+)/.exec(report)[1]),
    cost: (processorMicroseconds(child.pid) - before) / /(\d+) requests in/.exec(report)[1],
    errors: /(Socket errors|Non-2xx).*/.exec(report)?.[0],
  };
}

const median = numbers => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const describe = ({ rate, cost }) => `${Math.round(rate)}/s, ${cost.toFixed(1)} µs of CPU each`;

async function compare(name) {
  const file = `${name}.js`;
  const servers = [await launch(options.badak, file), await launch(options.node, file)];
  for (const server of servers) load(server, options['warm-up']);
  const ratios = [];
  for (let round = 0; round < options.rounds; round++) {
    const [badak, node] = servers.map(server => load(server, options.seconds));
    if (badak.errors ?? node.errors) throw new Error(badak.errors ?? `Node: ${node.errors}`);
    ratios.push(badak.rate / node.rate);
    console.log(`${name}: Badak ${describe(badak)}; Node ${describe(node)}`);
  }
  console.log(`${name}: Badak ÷ Node = ${median(ratios).toFixed(2)} (median of ${ratios.length})`);
  for (const { child } of servers) child.kill();
}

async function main() {
  const names = positionals.length > 0 ? positionals : ['plain', 'express'];
  for (const name of names) await compare(name);
}

main();
