// compareArray and assert.compareArray are in assert.js; tests may still name this file, as Ecma's do.
