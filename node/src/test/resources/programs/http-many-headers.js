// A message with more headers than are worth searching one by one, changed in every way.
'use strict';

const { OutgoingMessage } = require('http');

const message = new OutgoingMessage();
const model = new Map();
let seed = 1;
let differences = 0;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

for (let step = 0; step < 4000; step++) {
  const number = random(100);
  const isGrowing = step % 1000 < 500;
  if (random(10) < (isGrowing ? 9 : 1)) {
    message.setHeader(`X-${number}`, step);
    model.set(`x-${number}`, step);
  } else {
    message.removeHeader(`x-${number}`);
    model.delete(`x-${number}`);
  }
  const probe = `x-${random(100)}`;
  if (message.getHeader(probe) !== model.get(probe)) differences++;
  if (step % 500 === 499) {
    console.log(model.size, `${message.getHeaderNames()}` === `${[...model.keys()]}`, differences);
  }
}
