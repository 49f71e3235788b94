/*---
description: isError looks at how an object was made, not at its prototype
features: [Error.isError, cross-realm]
---*/

assert(Error.isError(Object.setPrototypeOf(new TypeError(), null)));
assert(Error.isError(new ($262.createRealm().global.Error)()));
assert(!Error.isError(Object.create(Error.prototype)));
assert(!Error.isError(new Proxy(new Error(), {})));
assert(!Error.isError(Error.prototype));
