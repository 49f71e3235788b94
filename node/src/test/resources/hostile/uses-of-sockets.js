// Proper uses of sockets, workers and children. Every address is fixed, and is the use's own.
'use strict';

{
  const { once } = builtin('events');
  const HOST = '127.0.0.1';
  const text = () => Buffer.from('Some text, and some more.');
  const anyPort = { host: fixed(HOST), port: fixed(0) };
  const placeOf = (server) => ({ host: fixed(HOST), port: fixed(server.address().port) });
  const pem = (name) =>
    builtin('fs').readFileSync(`src/test/resources/programs/certificates/${name}`);

  let opened = [];
  let isOver = false;

  function keep(resource) {
    opened.push(resource.on('error', () => {}));
    if (!isOver) return resource;
    opened.forEach(close);
    throw new Error('The use has been given up');
  }

  /** Like `$`, for a function whose result must be closed. */
  const opening = (make) => $((...args) => keep(make(...args)));

  async function serve(make, options, listener) {
    const server = opening(make)(options, fixed(listener)).on('connection', keep);
    $(server).listen({ ...anyPort, backlog: 5, exclusive: true });
    await once(server, 'listening');
    return server;
  }

  /** A spoilt exchange may never finish, so it is given up after a while. */
  function useSockets(name, action) {
    use(name, async () => {
      let timer;
      const patience = new Promise((resolve) => (timer = isSpoiling() && setTimeout(resolve, 50)));
      opened = [];
      isOver = false;
      try {
        await Promise.race([action(), patience]);
      } finally {
        isOver = true;
        clearTimeout(timer);
        opened.forEach(close);
      }
    });
  }

  function close(resource) {
    try {
      (resource.destroy ?? resource.close).call(resource);
    } catch {
      // It was closed already.
    }
  }

  useSockets('net: an echo', async () => {
    const { createServer, connect } = builtin('net');
    const options = {
      allowHalfOpen: true, highWaterMark: 16, keepAlive: true, keepAliveInitialDelay: 1000,
    };
    const server = await serve(createServer, options, (peer) => peer.pipe(peer));
    const onread = { buffer: text(), callback: () => true };
    const socket = opening(connect)({ ...placeOf(server), noDelay: true, timeout: 9000, onread });
    $(socket).write(text());
    await once(socket, 'connect');
    $(socket).setKeepAlive(true, 1000);
    $(socket).setTypeOfService(16);
    socket.cork();
    $(socket).write('6162', 'hex');
    $(socket).write(text());
    $(socket).end('é', 'utf16le');
    await once(socket, 'close');
  });

  useSockets('dgram: an exchange', async () => {
    const create = opening(builtin('dgram').createSocket);
    const options = {
      type: fixed('udp4'), reuseAddr: false, recvBufferSize: 4096, sendBufferSize: 4096,
    };
    const [receiver, sender] = [create(options), create(options)];
    await once(receiver.bind(0, HOST), 'listening');
    await once(sender.bind(0, HOST), 'listening');
    sender.connect(receiver.address().port, HOST);
    await once(sender, 'connect');
    $(sender).setTTL(5);
    $(sender).setMulticastTTL(5);
    $(sender).setSendBufferSize(8192);
    $(sender).send(text(), 1, 9, () => {});
    $(sender).send([text(), 'a']);
    await once(receiver, 'message');
  });

  const CHUNKS = 'Transfer-Encoding: chunked\r\n\r\n3;a="b"\r\nabc\r\n0\r\nEnd: 1\r\n\r\n';

  useSockets('http: a server', async () => {
    const options = {
      maxHeaderSize: 1000, insecureHTTPParser: false, highWaterMark: 16, uniqueHeaders: ['a'],
    };
    const server = await serve(builtin('http').createServer, options, (request, response) => {
      $(response).writeHead(200, [['a', request.url]]);
      request.on('end', () => $(response).end(text())).resume();
    });
    const socket = keep(builtin('net').connect(server.address().port, HOST));
    const head = 'POST /a?b HTTP/1.1\r\nHost: c\r\nExpect: 100-continue\r\n';
    $(socket).write(Buffer.from(head + CHUNKS));
    $(socket).end(Buffer.from('PUT * HTTP/1.0\r\nContent-Length: 2\r\n\r\nab'));
    await socket.toArray();
  });

  useSockets('http: a client', async () => {
    const answer = `HTTP/1.1 103 Early\r\n\r\nHTTP/1.1 200 Fine\r\nSet-Cookie: a\r\n${CHUNKS}`;
    const server = await serve(builtin('net').createServer, {}, (peer) =>
      peer.once('data', () => $(peer).end(Buffer.from(answer))));
    const request = opening(builtin('http').request)({
      ...placeOf(server), agent: fixed(false), method: 'POST', path: '/a', headers: { b: ['c', 1] },
      auth: 'a:b', maxHeaderSize: 1000,
    });
    $(request).write(text());
    request.end();
    await (await once(request, 'response'))[0].toArray();
  });

  useSockets('tls: an echo', async () => {
    const { createServer, connect } = builtin('tls');
    const identity = { key: pem('leaf.key'), cert: pem('server.pem'), ALPNProtocols: ['a'] };
    const server = await serve(createServer, identity, (peer) => keep(peer).pipe(peer));
    const socket = opening(connect)({
      ...placeOf(server), ca: pem('root.pem'), servername: 'localhost', minDHSize: 1024,
      ALPNProtocols: Buffer.from([1, 97]), maxVersion: 'TLSv1.3',
    });
    await once(socket, 'secureConnect');
    $(socket).getPeerCertificate(true);
    $(socket).exportKeyingMaterial(cost(16), 'label', text());
    $(socket).setMaxSendFragment(512);
    $(socket).end(text());
    await socket.toArray();
  });

  for (const maxVersion of ['TLSv1.2', 'TLSv1.3']) {
    useSockets(`tls: a relay of ${maxVersion}`, async () => {
      const [net, tls] = [builtin('net'), builtin('tls')];
      const options = {
        key: pem('leaf.key'), cert: pem('server.pem'), ca: pem('root.pem'), maxVersion,
        ALPNProtocols: ['a'], servername: 'localhost', requestCert: true, rejectUnauthorized: false,
      };
      const server = keep(tls.createServer(options));
      server.on('connection', keep).on('secureConnection', (peer) => keep(peer).end('a'));
      const relay = keep(net.createServer((near) => {
        const far = net.connect(server.address().port, HOST);
        for (const [from, to] of [[near, far], [far, near]]) {
          keep(from).on('data', (bytes) => to.write(vary(bytes))).on('close', () => to.end());
        }
      }));
      for (const each of [server, relay]) await once(each.listen(0, HOST), 'listening');
      await keep(tls.connect(relay.address().port, HOST, options)).toArray();
    });
  }

  // One record of each kind, whose names point back at the question's.
  for (const [type, data] of Object.entries({
    A: '7f000001', AAAA: '00'.repeat(16), MX: '00010161c00c', TXT: '0161026263', CNAME: '0161c00c',
    SRV: '000100020003c00c', SOA: `c00cc00c${'00000001'.repeat(5)}`,
    NAPTR: '00010002016101620163c00c', CAA: '000569737375656162', TLSA: '0301016162',
  })) {
    useSockets(`dns: ${type}`, async () => {
      const server = keep(builtin('dgram').createSocket('udp4'));
      server.on('message', (query, { port }) => {
        const record = Buffer.from(`c00c00000001000000010000${data}`, 'hex');
        record.writeUint16BE(query.readUint16BE(query.length - 4), 2);
        record.writeUint16BE(data.length / 2, 10);
        const answer = Buffer.concat([query, record]).fill('8180', 2, 4, 'hex').fill(1, 7, 8);
        const sent = Buffer.concat([vary(answer)]);
        // After a truncated answer the resolver would try a TCP port that is not ours.
        sent[2] &= ~2;
        server.send(sent, port, HOST);
      });
      await once(server.bind(0, HOST), 'listening');
      const resolver = new (builtin('dns/promises').Resolver)({ tries: 1 });
      resolver.setServers([`${HOST}:${server.address().port}`]);
      keep(server).on('close', () => resolver.cancel());
      await $(resolver).resolve('a.test', type);
    });
  }

  use('worker_threads: a worker', async () => {
    const worker = new ($(builtin('worker_threads').Worker))(fixed('process.argv.join()'), {
      eval: fixed(true), name: 'a', argv: ['b'], execArgv: ['--no-warnings'], env: { A: 'b' },
      workerData: text(), transferList: [new ArrayBuffer(1)], stdout: true, stderr: true,
      resourceLimits: { stackSizeMb: 4 },
    });
    await once(worker, 'exit');
  });

  use('child_process', () => {
    $(builtin('child_process')).spawnSync(fixed('/bin/cat'), fixed([]), {
      cwd: fixed(scratch), input: text(), encoding: 'utf8', argv0: 'cat', env: { A: 'b' },
      maxBuffer: 1000, timeout: 9000, killSignal: 9,
    });
  });
}
