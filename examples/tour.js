// The program that docs/tour.md follows. It needs --allow-natives-syntax.
function area(box) {
  return box.width * box.height;
}

const make = (width, height) => ({ width, height });
area(make(2, 3));
%OptimizeFunctionOnNextCall(area);
console.log(area(make(4, 5)), %GetTier(area));
console.log(area(make(70000, 70000)), %GetTier(area));
%OptimizeFunctionOnNextCall(area);
console.log(area(make(80000, 80000)), %GetTier(area));
