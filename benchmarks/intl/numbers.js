// Writes the figures of an invoice: through kept formatters, and through toLocaleString.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const euros = new Intl.NumberFormat('de', { style: 'currency', currency: 'EUR' });
const share = new Intl.NumberFormat('en-US', { style: 'percent', maximumFractionDigits: 1 });

function line() {
  const quantity = random(50000);
  const price = random(10000000) / 100;
  return [
    quantity.toLocaleString('en-US'),
    (price / 7).toLocaleString('en-US'),
    euros.format(price),
    share.format(random(1000) / 997),
  ];
}

globalThis.run = function () {
  seed = 1;
  let hash = 0;
  for (let row = 0; row < 10000; row++) {
    for (const cell of line()) hash = (hash * 31 + cell.length + cell.charCodeAt(0)) | 0;
  }
  if (hash !== -340694828) throw new Error(`wrong result: ${hash}`);
};
