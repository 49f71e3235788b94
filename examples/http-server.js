// One thread serves many clients: while a slow request waits, the loop answers the others.
const http = require('http');

const server = http.createServer((request, response) => {
  if (request.url === '/slow') {
    // Nothing blocks here. The response stays open until the quick one has reached its client.
    server.once('quick answered', () => response.end('slow answer'));
    ask('/quick', () => server.emit('quick answered'));
  } else {
    response.end('quick answer');
  }
  console.log('server got', request.url);
});

function ask(path, done) {
  http.get({ host: '127.0.0.1', port: server.address().port, path }, (response) => {
    response.on('data', (text) => console.log(`client got the ${text}`)).on('end', done);
  });
}

server.listen(0, '127.0.0.1', () => ask('/slow', () => server.close()));
