// A report on some orders, made with the lodash whose file is the first argument.
'use strict';

const _ = require(process.argv[2]);

const orders = _.times(5000, (id) => ({
  id,
  customer: { name: _.startCase(`customer number ${(id * 31) % 97}`), city: `city${id % 13}` },
  items: _.times(1 + (id % 4), (i) => ({ price: ((id + i) * 17) % 50, count: 1 + i })),
}));

const line = _.template('<%- city %>: <%= total %> from <%= names.join(", ") %>');
const report = _(_.cloneDeep(orders))
  .groupBy('customer.city')
  .map((group, city) => ({
    city,
    total: _.sumBy(_.flatMap(group, 'items'), (item) => item.price * item.count),
    names: _.take(_.uniq(_.map(group, 'customer.name')).sort(), 3),
  }))
  .orderBy(['total', 'city'], ['desc', 'asc'])
  .map(line)
  .value();

console.log(report.join('\n'));
