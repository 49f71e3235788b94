/*---
description: The Japanese era changes on its day, and its first year has a name
---*/
const { format } = new Intl.DateTimeFormat('ja-u-ca-japanese', { timeZone: 'UTC', dateStyle: 'long' });
assert.sameValue(format(Date.parse('2019-04-30')), '平成31年4月30日');
assert.sameValue(format(Date.parse('2019-05-01')), '令和元年5月1日');
