/*---
description: A week belongs to the year of its Thursday
features: [Temporal]
---*/
const week = (date) => [date.yearOfWeek, date.weekOfYear, date.dayOfWeek];
assert.compareArray(week(new Temporal.PlainDate(2021, 1, 3)), [2020, 53, 7]);
assert.compareArray(week(new Temporal.PlainDate(2024, 12, 30)), [2025, 1, 1]);
