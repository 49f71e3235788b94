// A worker's standard streams.
'use strict';

const { once } = require('events');
const { text } = require('stream/consumers');
const { Worker } = require('worker_threads');

async function main() {
  await once(new Worker('console.log("through", "the parent")', { eval: true }), 'exit');

  const echo = new Worker(
    `console.error('first');
    process.stderr.write('second'.repeat(20000));
    console.error('third');
    process.stdin.on('end', () => process.exit()).pipe(process.stdout);`,
    { eval: true, stdin: true, stdout: true, stderr: true },
  );
  const line = 'héllo\n'.repeat(1000);
  for (let i = 0; i < 40; i++) echo.stdin.write(line);
  echo.stdin.end();
  const [out, err] = await Promise.all([text(echo.stdout), text(echo.stderr)]);
  console.log(out === line.repeat(40), err === `first\n${'second'.repeat(20000)}third\n`);
}

main();
