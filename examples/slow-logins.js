// The heartbeat should come every 10 ms, but it is often late. Find out why with:
//   ./badak --report out.html examples/slow-logins.js
const crypto = require('node:crypto');

function hashPassword(password, salt, done) {
  done(null, crypto.pbkdf2Sync(password, salt, 200000, 32, 'sha256'));
}

function logIn(user, done) {
  hashPassword(`secret of ${user}`, user, done);
}

let last = performance.now();
let longestGap = 0;
const heartbeat = setInterval(() => {
  longestGap = Math.max(longestGap, performance.now() - last);
  last = performance.now();
}, 10);

function serve([user, ...waiting]) {
  if (user === undefined) {
    clearInterval(heartbeat);
    console.log(`longest gap between heartbeats: ${Math.round(longestGap)} ms`);
  } else {
    logIn(user, () => setTimeout(serve, 100, waiting));
  }
}
setTimeout(serve, 50, ['ani', 'budi', 'citra', 'dewi']);
