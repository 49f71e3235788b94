/*---
description: The informal dates that V8 reads may have their parts in several orders
---*/
for (const text of ['March 4, 2020', '4 mar 2020', '2020 Mar 4', '3/4/20', '2020/03/04', 'Wednesday, 04-Mar-20']) {
  assert.sameValue(Date.parse(text), new Date(2020, 2, 4).getTime(), text);
}
assert.sameValue(Date.parse('1/2/50'), new Date(1950, 0, 2).getTime());
