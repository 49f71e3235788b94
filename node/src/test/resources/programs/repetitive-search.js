// A long pattern that nearly matches at every place is found where trying each place finds it.
'use strict';

let state = 1;
const random = (bound) => ((state = (Math.imul(state, 1103515245) + 12345) >>> 0) >>> 8) % bound;

function places(text, sought) {
  return Array.from(text, (_, at) => at).filter((at) => text.startsWith(sought, at));
}

let found = 0;
for (let round = 0; round < 120; round++) {
  // In UTF-16 the bytes of the last also match between two units.
  const unit = ['a', 'ab', 'aab', '\u6161'][round % 4];
  const flaw = () => (round % 4 === 3 ? ['\u6162', '\u6261'][random(2)] : 'c');
  const run = (most) => unit.repeat(random(most));
  const sought = unit.repeat(150) + flaw() + run(100) + unit.repeat(50);
  const text = Array.from({ length: 5 }, () => run(700) + flaw()).join('') + run(300);
  const from = random(2) ? random(text.length) : round % 3 && text.length;
  const all = places(text, sought);
  const wanted = [all.find((at) => at >= from) ?? -1, all.findLast((at) => at <= from) ?? -1];
  const inBytes = (encoding, width) => ['indexOf', 'lastIndexOf'].map((method) => {
    const bytes = Buffer.from(`-${text}`, encoding).subarray(width);
    return Math.floor(bytes[method](sought, width * from, encoding) / width);
  });
  const lazy = `${sought}${text}${sought}`.slice(sought.length, -sought.length);
  const results = [text, lazy].map((s) => [s.indexOf(sought, from), s.lastIndexOf(sought, from)]);
  results.push(inBytes('utf16le', 2), round % 4 === 3 ? wanted : inBytes('latin1', 1));
  if (results.some((result) => `${result}` !== `${wanted}`)) console.log(round, wanted, results);
  found += wanted.filter((at) => at >= 0).length;
}
console.log(found);
