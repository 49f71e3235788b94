// A file runs as the body of a function with five parameters.
const five = { exports, require, module, __filename, __dirname };
console.log(arguments.length, 'arguments');
Object.entries(five).forEach(([name, value], i) => {
  console.log(i, name, typeof value, value === arguments[i]);
});
console.log('this is module.exports:', this === module.exports);

// So its variables are that function's, and no other file sees them.
var secret = 42;
console.log('here:', secret, 'on the global object:', globalThis.secret);
