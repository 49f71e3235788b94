// What generated programs are driven and observed with. It is never compiled, and uses nothing
// that a program may replace. A line that starts with # is compared only among Badak's modes.

/** The host clears this in every mode but the forced one. */
var forcing = true;

/** A change that waits to be made from under running code, by the next `hook()`. */
var pending;

/** Set once values have grown so far that going on would take too long. */
var outgrown = false;

function hook() {
  const change = pending;
  pending = undefined;
  if (change) change();
  return 1;
}

function optimize(f) {
  try {
    if (forcing) %OptimizeFunctionOnNextCall(f);
  } catch {
    // The program has put a built-in in the function's place.
  }
}

function show(value, depth) {
  switch (typeof value) {
    case 'number':
      return value === 0 && 1 / value < 0 ? '-0' : '' + value;
    case 'string':
    case 'bigint':
      if (('' + value).length > 500) outgrown = true;
      return outgrown ? 'long' : typeof value === 'bigint' ? value + 'n' : JSON.stringify(value);
    case 'function':
      return 'function';
    case 'object':
      return value === null ? 'null' : depth === 0 ? 'object' : showObject(value, depth - 1);
    default:
      return String(value);
  }
}

function showObject(object, depth) {
  let text = Array.isArray(object) ? '[' : '{';
  const keys = Reflect.ownKeys(object);
  if (keys.length > 100) outgrown = true;
  for (let i = 0; i < keys.length && !outgrown; i++) {
    const property = Reflect.getOwnPropertyDescriptor(object, keys[i]);
    text += String(keys[i]) + ':' + ('value' in property ? show(property.value, depth) : 'get') + ' ';
  }
  return text + '}';
}

function note(value) {
  print(show(value, 2));
  return value;
}

/** Gives a program something to go on with that does not depend on an engine's wording. */
function caught(thrown) {
  if (!(thrown instanceof Error)) return note(thrown);
  print(/call stack|string length|too big/.test(thrown.message) ? 'limit reached' : thrown.name);
  print('# ' + JSON.stringify(thrown.stack));
  return thrown.name.length;
}

function isLong(value) {
  return (typeof value === 'string' || Array.isArray(value)) && value.length > 500;
}

/** Calls the program's function twice, since the first call may only make it leave its code. */
function attempt(f, a, b, o, r, s, k) {
  observe(f, a, b, o, r, s, k);
  observe(f, a, b, o, r, s, k);
}

/** Calls it with each pair of the numbers, and has it compiled again whenever it has left its code. */
function sweep(f, numbers, o, r, s, k) {
  for (let i = 0; i < numbers.length ** 2; i++) {
    optimize(f);
    observe(f, numbers[i % numbers.length], numbers[(i / numbers.length) | 0], o, r, s, k);
  }
}

/** @suppress {undefinedVars} The program's second array, q, is a global. */
function observe(f, a, b, o, r, s, k) {
  try {
    if (!outgrown) note(f(a, b, o, r, s, k));
  } catch (thrown) {
    caught(thrown);
  }
  outgrown ||= isLong(a) || isLong(b) || isLong(s) || isLong(r);
  outgrown ||= typeof q !== 'undefined' && isLong(q);
}

function start(main) {
  %NeverOptimizeFunction(main);
  main().then(undefined, caught);
}

%NeverOptimizeFunction(hook);
%NeverOptimizeFunction(optimize);
%NeverOptimizeFunction(show);
%NeverOptimizeFunction(showObject);
%NeverOptimizeFunction(note);
%NeverOptimizeFunction(caught);
%NeverOptimizeFunction(isLong);
%NeverOptimizeFunction(attempt);
%NeverOptimizeFunction(sweep);
%NeverOptimizeFunction(observe);
%NeverOptimizeFunction(start);

// Node is given the programs without their natives, so a function's text must never be printed.
Function.prototype.toString = () => 'function';
