/*---
description: The two readings of a repeated hour differ in the zone's name
---*/
const { format } = new Intl.DateTimeFormat('en-US', {
  timeZone: 'america/new_york',
  timeStyle: 'long',
});
assert.sameValue(format(Date.parse('2021-11-07T05:30Z')).replace(/\s/g, ' '), '1:30:00 AM EDT');
assert.sameValue(format(Date.parse('2021-11-07T06:30Z')).replace(/\s/g, ' '), '1:30:00 AM EST');
