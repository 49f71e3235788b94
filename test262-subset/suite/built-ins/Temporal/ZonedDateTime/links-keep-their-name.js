/*---
description: A link keeps its name in proper case, and equals only its own target
features: [Temporal]
---*/
const at = (zone) => new Temporal.ZonedDateTime(0n, zone);
assert.sameValue(at('asia/CALCUTTA').timeZoneId, 'Asia/Calcutta');
assert(at('Asia/Calcutta').equals(at('Asia/Kolkata')));
assert(at('Etc/GMT').equals(at('UTC')));
assert(!at('Europe/Oslo').equals(at('Europe/Berlin')));
assert(!at('+00:00').equals(at('UTC')));
