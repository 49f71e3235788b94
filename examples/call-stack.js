// A call pushes a frame and a return pops it. An error records the frames, innermost first.
function third() {
  const frames = new Error().stack.split('\n').slice(1, 4);
  console.log('the stack:', frames.map((frame) => frame.trim().split(' ')[1]));
}
function second() { third(); console.log('back in second'); }
function first() { second(); console.log('back in first'); }
first();

// The stack has an end, and reaching it is an ordinary error.
function endless() { endless(); }
try { endless(); } catch (error) { console.log(String(error)); }
