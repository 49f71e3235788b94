/*---
description: Each calendar has its own epoch and its own months
features: [Temporal]
---*/
const expected = {
  buddhist: '2567 M03 20', coptic: '1740 M07 11', ethioaa: '7516 M07 11', ethiopic: '2016 M07 11',
  hebrew: '5784 M06 10', indian: '1945 M12 30', persian: '1403 M01 1', roc: '113 M03 20',
  'islamic-civil': '1445 M09 10', 'islamic-tbla': '1445 M09 11', 'islamic-umalqura': '1445 M09 10',
};
for (const [calendar, text] of Object.entries(expected)) {
  const { year, monthCode, day } = new Temporal.PlainDate(2024, 3, 20, calendar);
  assert.sameValue(`${year} ${monthCode} ${day}`, text, calendar);
  assert(Temporal.PlainDate.from({ calendar, year, monthCode, day }).withCalendar('iso8601').equals('2024-03-20'));
}
