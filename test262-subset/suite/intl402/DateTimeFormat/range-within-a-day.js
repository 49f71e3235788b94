/*---
description: A range within one day names the day once, however many formatters came before
---*/
for (const numberingSystem of [undefined, 'latn']) {
  for (const year of ['numeric', '2-digit']) {
    const date = { year, month: 'numeric', day: 'numeric', timeZone: 'UTC', numberingSystem };
    const time = { hour: 'numeric', minute: 'numeric', second: 'numeric' };
    const parts = new Intl.DateTimeFormat('en-GB', { ...date, ...time }).formatRangeToParts(0, 5e7);
    assert.compareArray(parts.filter(({ type }) => type === 'day').map(({ source }) => source), ['shared']);
  }
}
