// pbkdf2 runs on the pool, which has four threads, so eight calls finish in two waves of four. With
// UV_THREADPOOL_SIZE=2 there are four waves, and with 8 only one. The argument is how hard each is.
const { pbkdf2, pbkdf2Sync } = require('crypto');

const work = ['password', 'salt', Number(process.argv[2] ?? 500_000), 64, 'sha512'];

// Once beforehand, so that the first wave does not also wait for the JVM to compile the code.
pbkdf2Sync(...work);

const start = performance.now();
for (let call = 1; call <= 8; call++) {
  pbkdf2(...work, () => {
    console.log(`call ${call} finished after ${Math.round(performance.now() - start)} ms`);
  });
}
console.log('all eight have been handed to the pool');
