// Sorts a directory of names, plain and accented: with localeCompare, and with a kept collator.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

function makeNames(syllables) {
  return Array.from({ length: 4000 }, () => {
    const name = Array.from({ length: 2 + random(3) }, () => syllables[random(syllables.length)]);
    return name.join('').replace(/^./, (first) => (random(4) ? first.toUpperCase() : first));
  });
}

const plain = makeNames('an ber cho da el fi gor ha is jo ka lin mo nu or pe ri su ta vo'.split(' '));
const accented = makeNames('än ber çe da él fi gör ha ís jo ka lin mø ñu or pe ri sü ta'.split(' '));
const collator = new Intl.Collator('de', { numeric: true });

globalThis.run = function () {
  let hash = 0;
  for (const sorted of [
    plain.toSorted((a, b) => a.localeCompare(b, 'en')),
    accented.toSorted((a, b) => a.localeCompare(b, 'en')),
    accented.toSorted(collator.compare),
  ]) {
    for (const name of sorted) hash = (hash * 31 + name.length + name.charCodeAt(1)) | 0;
  }
  if (hash !== -1666284677) throw new Error(`wrong result: ${hash}`);
};
