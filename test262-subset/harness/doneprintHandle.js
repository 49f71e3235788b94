// Ends a test that has the async flag: with no argument it passed, and otherwise it failed.

function $DONE(failure) {
  print(failure ? `Test262:AsyncTestFailure:${assert.show(failure)}` : 'Test262:AsyncTestComplete');
}
