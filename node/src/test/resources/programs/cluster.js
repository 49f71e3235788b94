// Workers that share a port, and end when they are told to.
const cluster = require('cluster');
const { once } = require('events');
const fs = require('fs');
const net = require('net');

fs.writeFileSync('worker.js', `const { worker } = require('cluster');
require('net').createServer((socket) => socket.end(worker.id + process.env.WORD))
  .listen(0, '127.0.0.1');
process.on('message', (message) => worker.send(message + '!'));`);

(async () => {
  cluster.setupPrimary({ exec: 'worker.js' });
  const workers = ['a', 'b'].map((WORD) => cluster.fork({ WORD }));
  const [[first], [second]] = await Promise.all(workers.map((each) => once(each, 'listening')));
  console.log(first.port === second.port, first.address, first.addressType, workers[0].state);
  const answers = [];
  while (new Set(answers).size < 2) {
    answers.push(`${await once(net.connect(first.port, '127.0.0.1'), 'data')}`);
  }
  console.log([...new Set(answers)].sort());
  workers[1].send('hello');
  const [sender, message] = await once(cluster, 'message');
  console.log(sender.id, message);
  const exits = Promise.all(workers.map((each) => once(each, 'exit')));
  await new Promise((resolve) => cluster.disconnect(resolve));
  console.log(await exits, workers[0].exitedAfterDisconnect, cluster.workers);
  console.log((await once(net.connect(first.port, '127.0.0.1'), 'error'))[0].code);
})();
