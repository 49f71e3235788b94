// Watch it happen with: ./badak --tier-up-threshold=100 --trace-opt --trace-deopt examples/tier-up.js
function add(a, b) { return a + b; }

// Called often, and only with integers, add is compiled to an integer addition.
let sum = 0;
for (let i = 0; i < 2000; i++) sum = add(sum, i);
console.log(sum);

// The compiler works on another thread, so give it a moment. Then a string fails the code's
// guard: the call is deoptimised, and finishes in the interpreter with the right answer.
setTimeout(() => {
  for (let i = 0; i < 2000; i++) sum = add(sum, -i);
  console.log(sum);
  console.log(add('tier', '-up'));
}, 1000);
