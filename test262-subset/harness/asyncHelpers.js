// For tests that have the async flag.

// Runs the body, and ends the test when its promise settles.
async function asyncTest(body) {
  try {
    await body();
  } catch (thrown) {
    $DONE(thrown || new Test262Error(`rejected with ${assert.show(thrown)}`));
    return;
  }
  $DONE();
}

// The action must return a promise that rejects; throwing at once is a failure.
assert.throwsAsync = async function (type, action, message) {
  let promise;
  try {
    promise = action();
  } catch (thrown) {
    assert.fail(`expected a rejection but ${assert.show(thrown)} was thrown at once`, message);
  }
  try {
    await promise;
  } catch (thrown) {
    assert.isError(thrown, type, message);
    return;
  }
  assert.fail(`expected a rejection with a ${type.name}`, message);
};
