// A sum that has seen only small integers, in a function that is inlined into its caller.
function add(a, b) {
  return a + b;
}

globalThis.average = function average(a, b) {
  return add(a, b) / 2;
};

globalThis.hot = [globalThis.average];

globalThis.run = function () {
  for (let i = 0; i < 10; i++) {
    if (globalThis.average(i, i + 1) !== i + 0.5) throw new Error('wrong result');
  }
};
