/*---
description: A Hebrew leap year has two months called Adar
---*/
const { format } = new Intl.DateTimeFormat('en-u-ca-hebrew', { timeZone: 'UTC', month: 'long' });
const days = ['2022-02-15', '2022-03-15', '2022-04-15', '2023-03-15'].map(Date.parse);
assert.compareArray(days.map(format), ['Adar I', 'Adar II', 'Nisan', 'Adar']);
