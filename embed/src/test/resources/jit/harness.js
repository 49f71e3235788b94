// Each test runs in an engine of its own, in every mode. Results are asserted in all of them, and
// tiers only in auto mode, where nothing but the test decides when code is compiled.
// The host gives `assertsTiers`, `eventLog()`, `runJobs()` and `createRealm()`.
const tests = [];

function test(name, body) {
  tests.push({ name, body });
}

function assert(condition, message) {
  if (!condition) throw new Error(message);
}

assert.sameValue = (actual, expected) => {
  const show = (value) => (Object.is(value, -0) ? '-0' : String(value));
  assert(Object.is(actual, expected), `expected ${show(expected)}, but got ${show(actual)}`);
};

assert.throws = (type, body) => {
  try {
    body();
  } catch (error) {
    return assert(error instanceof type, `expected a ${type.name}, but got ${error}`);
  }
  throw new Error(`expected a ${type.name}`);
};

/** The events of one kind for a compiled function: `{ detail, inlined }`, oldest first. */
function eventsOf(kind, f) {
  return eventLog()
    .split('\n')
    .map((line) => line.split('|'))
    .filter((fields) => fields[0] === kind && fields[1] === f.name)
    .map((fields) => ({ detail: fields[2], inlined: fields[3].split(',') }));
}

function assertTiers(condition, message) {
  assert(condition || !assertsTiers, `${message}\n${eventLog()}`);
}

/** Gives the function feedback from these calls, and compiles it at its next one. */
function optimize(f, ...calls) {
  for (let i = 0; i < 3; i++) calls.forEach((values) => f(...values));
  %OptimizeFunctionOnNextCall(f);
}

/** Code that a test asked for is discarded at its first failed check, so none has failed. */
function assertOptimized(f) {
  assertTiers(%GetTier(f) === 'compiled', `${f.name} is not compiled`);
}

function assertInterpreted(f) {
  assertTiers(%GetTier(f) === 'interpreted', `${f.name} is compiled`);
}

/** For what `%CurrentTier()` gave. */
function assertTier(actual, expected) {
  assertTiers(actual === expected, `ran ${actual}, not ${expected}`);
}

function assertInlined(f, ...names) {
  const inlined = eventsOf('optimized', f).at(-1)?.inlined ?? [];
  for (const name of names) assertTiers(inlined.includes(name), `${f.name} does not inline ${name}`);
}

/** A check failed for this reason, within these inlined functions, innermost first. */
function assertDeoptimized(f, reason, ...within) {
  assertTiers(
    eventsOf('deoptimized', f).some((e) => e.detail === reason && `${e.inlined}` === `${within}`),
    `${f.name} was not deoptimized for "${reason}" within [${within}]`,
  );
  assertInterpreted(f);
}

function assertInvalidated(f, reason) {
  assertTiers(
    eventsOf('invalidated', f).some((event) => event.detail === reason),
    `${f.name} was not invalidated for "${reason}"`,
  );
  assertInterpreted(f);
}
