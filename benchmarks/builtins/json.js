'use strict';

const { numbers, records, table, text, on } = require('./inputs');

const written = (make) => (n) => JSON.stringify(make(n));

module.exports = {
  'parse records': on(written(records), (s) => JSON.parse(s)),
  'parse numbers': on(written(numbers), (s) => JSON.parse(s)),
  'parse a table': on(written(table), (s) => JSON.parse(s)),
  'parse with a reviver': on(written(records), (s) => JSON.parse(s, (key, value) => value)),
  'stringify records': on(records, (list) => JSON.stringify(list)),
  'stringify indented': on(records, (list) => JSON.stringify(list, null, 2)),
  'stringify text': on(text, (s) => JSON.stringify(s)),
};
