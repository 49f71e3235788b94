// Even 0 ms means "after this script". Then the loop sleeps until the long timer is due,
// and the program ends when nothing is left to wait for.
setTimeout(() => console.log('after 0 ms'), 0);
setTimeout(() => console.log('after 500 ms'), 500);
console.log('end of the script');
