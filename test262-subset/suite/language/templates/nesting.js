/*---
description: Braces and backticks nest inside substitutions
features: [template]
---*/
assert.sameValue(`a${{ x: `b${'}'}` }.x}$c{}${/}/.source}`, 'ab}$c{}}');
