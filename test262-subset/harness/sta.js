// The error of a failed assertion, and the guard of code that must never run.

function Test262Error(message = '') {
  this.message = message;
}

Test262Error.prototype.name = 'Test262Error';

Test262Error.prototype.toString = function () {
  return `${this.name}: ${this.message}`;
};

function $DONOTEVALUATE() {
  throw new Test262Error('this code should have been rejected before it ran');
}
