// Runs the included suite on Node. Tests that need something that only Badak's own runner has are left out.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute } from './execution.mjs';

const home = join(import.meta.dirname, '..');
const unavailable = new Set(['natives', 'CanBlockIsFalse', 'IsHTMLDDA']);
// Not every build of Node has Temporal. $TEMPORAL_POLYFILL may name the UMD script of @js-temporal/polyfill.
const polyfill = process.env.TEMPORAL_POLYFILL;
if (globalThis.Temporal === undefined && polyfill === undefined) unavailable.add('Temporal');
const filters = process.argv.slice(2);

function readMetadata(text) {
  const block = /\/\*---([^]*?)---\*\//.exec(text)?.[1] ?? '';
  const list = (key) =>
    new RegExp(`^${key}:\\s*(\\[[^\\]]*\\]|(?:- .*\\s*)+)`, 'm').exec(block)?.[1].match(/\w[\w.-]*/g) ?? [];
  const field = (key) => new RegExp(`^negative:[^]*?^\\s+${key}:\\s*(\\w+)`, 'm').exec(block)?.[1];
  return {
    flags: list('flags'),
    features: list('features'),
    includes: list('includes'),
    phase: field('phase'),
    type: field('type'),
  };
}

function strictness(flags) {
  if (flags.includes('onlyStrict')) return [true];
  return ['noStrict', 'raw', 'module'].some((flag) => flags.includes(flag)) ? [false] : [false, true];
}

const listed = (name) => readFileSync(join(home, 'known-failures', name), 'utf8').match(/^[^#\s]\S*/gm);
const known = new Set([...listed('node.txt'), ...(polyfill === undefined ? [] : listed('polyfill.txt'))]);
const paths = readdirSync(join(home, 'suite'), { recursive: true })
  .filter((path) => path.endsWith('.js') && !path.includes('_FIXTURE'))
  .filter((path) => filters.length === 0 || filters.some((part) => path.includes(part)))
  .sort();

process.on('unhandledRejection', () => {});
const counts = { passed: 0, 'known failures': 0, unexpected: 0, 'left out': 0 };
for (const path of paths) {
  const file = join(home, 'suite', path);
  const text = readFileSync(file, 'utf8');
  const metadata = readMetadata(text);
  if ([...metadata.flags, ...metadata.features].some((need) => unavailable.has(need))) {
    counts['left out']++;
    continue;
  }
  if (polyfill !== undefined && metadata.features.includes('Temporal')) metadata.polyfill = polyfill;
  let failure;
  for (const strict of strictness(metadata.flags)) {
    failure ??= await execute(join(home, 'harness'), file, strict ? `"use strict";\n${text}` : text, metadata);
  }
  if ((failure !== undefined) === known.has(path)) {
    counts[failure === undefined ? 'passed' : 'known failures']++;
  } else {
    counts.unexpected++;
    console.log(`${path}: ${failure ?? 'passes, but is listed as a known failure'}`);
  }
}
console.log(Object.entries(counts).map(([name, count]) => `${count} ${name}`).join(', '));
process.exit(counts.unexpected === 0 ? 0 : 1);
