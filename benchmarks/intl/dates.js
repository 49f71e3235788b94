// Stamps the entries of a log: through kept formatters, and through toLocaleString.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const heading = new Intl.DateTimeFormat('fr', { dateStyle: 'full', timeZone: 'Europe/Paris' });
const clock = new Intl.DateTimeFormat('en-US', { timeStyle: 'long', timeZone: 'America/Chicago' });

function stamps() {
  const instant = 1.2e12 + random(400000000) * 1000;
  // Made from local fields, so that it reads the same in every default zone.
  const local = new Date(2015 + random(10), random(12), 1 + random(28), 8 + random(12), random(60));
  return [
    heading.format(instant),
    clock.format(instant),
    local.toLocaleString('en-US'),
    local.toLocaleDateString('en-US'),
  ];
}

globalThis.run = function () {
  seed = 1;
  let hash = 0;
  for (let entry = 0; entry < 5000; entry++) {
    for (const stamp of stamps()) hash = (hash * 31 + stamp.length + stamp.charCodeAt(0)) | 0;
  }
  if (hash !== -1540747803) throw new Error(`wrong result: ${hash}`);
};
