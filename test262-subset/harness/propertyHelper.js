// Checks an own property against the parts of a descriptor that are given; undefined means absent.
// It leaves the property as it was.

function verifyProperty(object, key, expected) {
  const name = String(key);
  const actual = Object.getOwnPropertyDescriptor(object, key);
  if (expected === undefined) {
    assert.sameValue(actual, undefined, `${name} should be absent`);
    return;
  }
  assert.notSameValue(actual, undefined, `${name} should be an own property`);
  for (const part of Object.keys(expected)) {
    assert(Object.hasOwn(actual, part), `the descriptor of ${name} should have '${part}'`);
    assert.sameValue(actual[part], expected[part], `'${part}' of ${name}`);
  }

  // The attributes must also be the ones that the object acts on.
  if (typeof key !== 'symbol') {
    assert.sameValue(Object.keys(object).includes(name), actual.enumerable, `listing ${name}`);
  }
  if (actual.writable === false) {
    assert.sameValue(Reflect.set(object, key, actual.value), false, `assigning to ${name}`);
  }
  if (!actual.configurable) {
    assert.sameValue(Reflect.deleteProperty(object, key), false, `deleting ${name}`);
  }
}
