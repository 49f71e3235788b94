'use strict';

const { records, on } = require('./inputs');

const traps = {
  get: (target, key, receiver) => Reflect.get(target, key, receiver),
  set: (target, key, value) => Reflect.set(target, key, value),
};
const watched = (n) => records(n).map((r) => new Proxy(r, traps));

module.exports = {
  'make': on(records, (list) => list.map((r) => new Proxy(r, traps))),
  'get': on(watched, (list) => list.map((r) => r.id + r.score)),
  'set': on(watched, (list) => list.map((r, i) => (r.id = i))),
  'keys': on(watched, (list) => list.map((r) => Object.keys(r))),
};
