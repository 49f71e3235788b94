// Something here is slower than it need be. Find it with:
//   ./badak --report out.html examples/slow-readings.js
class Reading {
  constructor(raw) {
    this.raw = raw;
  }
}

function smooth(readings) {
  let level = 0;
  for (const reading of readings) {
    level += (reading.raw + reading.offset - level) / 8;
  }
  return level;
}

function withOffset(offset, work) {
  Reading.prototype.offset = offset;
  work();
  delete Reading.prototype.offset;
}

const readings = Array.from({ length: 1000 }, (_, i) => new Reading(i % 50));
let total = 0;
for (let batch = 0; batch < 20; batch++) {
  withOffset(batch % 3, () => {
    for (let pass = 0; pass < 1000; pass++) total += smooth(readings);
  });
}
console.log(Math.round(total));
