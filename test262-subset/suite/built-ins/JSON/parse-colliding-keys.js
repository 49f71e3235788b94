/*---
description: Keys whose usual hashes are equal stay apart
---*/
const parsed = JSON.parse('[{"Aa":1},{"BB":2},{"Aa":3,"BB":4},{"BB":5,"Aa":6}]');
assert.compareArray(parsed.map((object) => Object.entries(object).join()), ['Aa,1', 'BB,2', 'Aa,3,BB,4', 'BB,5,Aa,6']);
