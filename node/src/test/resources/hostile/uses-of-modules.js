// Proper uses of the other modules that have state. None touches a file outside the scratch folder.
'use strict';

{
  const { promisify } = builtin('util');
  const text = () => Buffer.from('Some text, some more text, and the same text again.');

  const flate = { level: 6, windowBits: 12, memLevel: 8, strategy: 0, dictionary: text() };
  for (const [pack, unpack, packing, unpacking] of [
    ['Deflate', 'Inflate', flate, flate],
    ['DeflateRaw', 'InflateRaw', { ...flate, memLevel: 4, strategy: 3 }, flate],
    ['Gzip', 'Unzip', { level: 1, flush: 0, finishFlush: 4 }, { finishFlush: 2, info: false }],
    ['BrotliCompress', 'BrotliDecompress',
      { params: { 0: 1, 1: 4, 2: 16, 3: 16, 5: 9, 7: 1, 8: 2 } }, { params: { 1: 0 } }],
    ['ZstdCompress', 'ZstdDecompress',
      { params: { 100: cost(3), 201: 1 }, dictionary: text() },
      { params: { 100: 22 }, dictionary: text() }],
  ]) {
    const zlib = builtin('zlib');
    const lower = (name) => name[0].toLowerCase() + name.slice(1);
    const sizes = { chunkSize: 64, maxOutputLength: 1000 };

    use(`zlib: ${pack}`, async () => {
      const packed = $(zlib)[`${lower(pack)}Sync`](text(), { ...packing, ...sizes });
      $(zlib)[`${lower(unpack)}Sync`](packed, { ...unpacking, ...sizes });
      await $(promisify(zlib[lower(unpack)]))(packed, unpacking);
      $(zlib).crc32(text(), 7);
    });

    use(`zlib: a stream of ${pack}`, async () => {
      const packer = $(zlib)[`create${pack}`](packing);
      $(packer).reset();
      $(packer).write(text());
      $(packer).flush(pack.includes('Compress') ? 1 : 2, () => {});
      if (pack === 'Deflate') $(packer).params(1, 1, () => {});
      $(packer).end('6162', 'hex');
      const unpacker = $(zlib)[`create${unpack}`](unpacking);
      $(unpacker).end(Buffer.concat(await packer.toArray()));
      await unpacker.toArray();
      $(unpacker).close();
    });
  }

  const graph = () => {
    const shared = new ArrayBuffer(8, { maxByteLength: 16 });
    return [
      1, -0.5, 2n ** 70n, 'é', '😀', /a/gu, new Date(0), new Map([[1, new Set([2])]]), [1, , 3],
      Object.assign([], { 5000: 1 }), { a: Object(1n), 7: Object('b') }, shared,
      new DataView(shared, 2), new Int16Array(2), new RangeError('m', { cause: 1 }),
    ];
  };

  for (const kind of ['', 'Default']) {
    use(`v8: ${kind}Serializer`, () => {
      const v8 = $(builtin('v8'));
      const moved = new ArrayBuffer(4);
      const serializer = $(new v8[`${kind}Serializer`]());
      serializer.writeHeader();
      serializer.transferArrayBuffer(1, moved);
      serializer.writeValue(fixed([graph(), moved]));
      serializer.writeUint32(1);
      serializer.writeUint64(1, 2);
      serializer.writeDouble(0.5);
      serializer.writeRawBytes(text());
      const deserializer = $(new v8[`${kind}Deserializer`](serializer.releaseBuffer()));
      deserializer.readHeader();
      deserializer.transferArrayBuffer(1, moved);
      builtin('util').inspect(deserializer.readValue());
      for (const method of ['readUint32', 'readUint64', 'readDouble']) deserializer[method]();
      deserializer.readRawBytes(4);
    });
  }

  use('v8: deserialize', () => {
    const v8 = builtin('v8');
    builtin('util').inspect($(v8).deserialize(v8.serialize(graph())));
  });

  use('worker_threads: ports', () => {
    const threads = $(builtin('worker_threads'));
    const [outer, inner] = [new MessageChannel(), new MessageChannel()];
    try {
      const moved = new ArrayBuffer(4);
      $(outer.port1).postMessage({ moved, port: inner.port1, bytes: text() }, [moved, inner.port1]);
      threads.receiveMessageOnPort(outer.port2);
      threads.markAsUntransferable(new ArrayBuffer(1));
      threads.markAsUncloneable({});
      threads.setEnvironmentData(fixed('key'), { a: 1 });
      threads.getEnvironmentData('key');
    } finally {
      builtin('worker_threads').setEnvironmentData('key', undefined);
      for (const { port1, port2 } of [outer, inner]) [port1, port2].forEach((port) => port.close());
    }
  });

  use('vm', () => {
    const vm = $(builtin('vm'));
    const where = { filename: 'a.js', lineOffset: 1, columnOffset: 2 };
    const context = vm.createContext({ a: 1 }, {
      name: 'a', codeGeneration: { strings: true }, microtaskMode: 'afterEvaluate',
    });
    const code = 'var b = 1; for (const key in this) key; new Error().stack';
    const script = $(new vm.Script(code, where));
    script.runInContext(fixed(context), { timeout: 60000, displayErrors: true });
    script.runInNewContext({});
    new vm.Script('1', { cachedData: script.createCachedData() });
    const parsing = { ...where, parsingContext: fixed(context), contextExtensions: [{ c: 1 }] };
    vm.compileFunction('return new Error(c + d).stack', ['d'], parsing)?.(1);
    vm.compileFunction('return', [], where);
    vm.isContext({});
  });

  use('module: source maps', () => {
    const { SourceMap } = $(builtin('module'));
    const map = { version: 3, sources: ['a'], names: ['b'], mappings: 'AAAAA,EAAE;;gBACD' };
    for (const payload of [map, { sections: [{ offset: { line: 1, column: 1 }, map }] }]) {
      const parsed = $(new SourceMap(payload, { lineLengths: [1] }));
      parsed.findEntry(0, 2);
      parsed.findOrigin(1, 3);
    }
  });

  use('perf_hooks', () => {
    const { createHistogram, timerify } = $(builtin('perf_hooks'));
    const histogram = createHistogram({ lowest: 1, highest: 1e6, figures: 2 });
    $(histogram).record(5);
    $(histogram).record(7n);
    $(histogram).add(createHistogram({ figures: 1 }));
    $(histogram).percentile(50);
    histogram.toJSON();
    timerify(() => {}, { histogram })();
    $(performance).mark('a', { detail: { b: 1 }, startTime: 1 });
    $(performance).measure('b', { start: 'a', duration: 2 });
    $(performance).getEntriesByName('a', 'mark');
    $(performance).eventLoopUtilization({ idle: 1, active: 2 });
    performance.clearMarks();
    performance.clearMeasures();
  });

  use('timers and async_hooks', () => {
    const timers = $(builtin('timers'));
    for (const start of [setTimeout, setInterval]) {
      const startAndClear = (...args) => start(...args).refresh().close();
      timers.clearTimeout($(startAndClear)(() => {}, 5, 1));
    }
    timers.clearImmediate(timers.setImmediate(() => {}, 1));
    const { AsyncLocalStorage, AsyncResource } = $(builtin('async_hooks'));
    $(new AsyncLocalStorage({ defaultValue: 1 })).run(2, () => {}, 3);
    $(new AsyncResource('a', { triggerAsyncId: 1 })).runInAsyncScope(() => {}, {}, 1);
    $(process).nextTick(() => {}, 1);
    $(process).hrtime([1, 2]);
    $(process).cpuUsage({ user: 1, system: 2 });
  });

  use('process and os', () => {
    $(process).emitWarning('a', { type: 'B', code: 'C', detail: 'd' });
    $(Reflect).set(fixed(process.env), 'A', 'b');
    $(Reflect).defineProperty(fixed(process.env), 'A', {
      value: 'c', writable: true, enumerable: true, configurable: true,
    });
    $(Reflect).deleteProperty(fixed(process.env), 'A');
    $(process).threadCpuUsage({ user: 0, system: 0 });
    $(process).getBuiltinModule('node:os');
    $(process.allowedNodeEnvironmentFlags).has('--no-warnings');
    $(builtin('os')).userInfo({ encoding: 'hex' });
    $(builtin('tty').WriteStream.prototype).getColorDepth({ TERM: 'xterm' });
  });

  use('net: addresses', () => {
    const net = $(builtin('net'));
    const list = new net.BlockList();
    $(list).addAddress('10.0.0.1', 'ipv4');
    $(list).addRange('::1', '::ffff:1.2.3.4', 'ipv6');
    $(list).addSubnet('fe80::', 10, 'ipv6');
    const place = { address: 'fe80::1', family: 'ipv6', port: 1, flowlabel: 2 };
    $(list).check(new net.SocketAddress(place));
    $(new net.BlockList()).fromJSON(list.toJSON());
    $(builtin('net').SocketAddress).parse('[::1]:80');
    net.isIP('::1%a');
  });

  use('http: messages', () => {
    const http = $(builtin('http'));
    http.validateHeaderName('a-b', 'label');
    http.validateHeaderValue('a', 'b');
    const request = { method: 'GET', httpVersionMajor: 1, httpVersionMinor: 1, headers: {} };
    const response = $(new http.ServerResponse(request));
    response.setHeader('a', ['b', 'c']);
    response.appendHeader('a', 1);
    response.setHeaders(new Map([['d', 'e']]));
    response.writeEarlyHints({ link: '</a>; rel=b' });
    response.removeHeader('d');
    response.writeHead(200, 'Fine', { f: 'g' });
    response.write(text());
    response.addTrailers({ h: 'i' });
    response.end('6162', 'hex');
  });

  use('fetch: requests, responses and forms', async () => {
    const form = new FormData();
    $(form).append('a', 'b');
    $(form).append('c', new ($(Blob))([text(), 'd'], { type: 'text/plain' }), 'e.txt');
    const request = new ($(Request))('http://localhost/', {
      method: 'POST', body: form, headers: [['f', 'g']],
    });
    $(request.headers).append('set-cookie', 'a=b');
    const headers = Object.fromEntries(request.headers);
    const body = Buffer.from(await request.clone().arrayBuffer());
    await new ($(Response))(body, { status: 200, statusText: 'Fine', headers }).formData();
    await $(await $(Response).json({ a: 1 }).blob()).slice(1, 4, 'a/b').text();
  });

  use('stream/web', async () => {
    const source = {
      type: 'bytes',
      autoAllocateChunkSize: 64,
      start: (controller) => $(controller).enqueue(new Uint8Array(text())),
      pull(controller) {
        $(controller.byobRequest).respond(1);
        controller.close();
      },
    };
    const stream = new ($(ReadableStream))(source, { highWaterMark: cost(0) });
    const reader = $(stream).getReader({ mode: 'byob' });
    await $(reader).read(new Uint8Array(60), { min: 52 });
    const steps = [
      new ($(CompressionStream))('gzip'), new ($(DecompressionStream))('gzip'),
      new ($(TextDecoderStream))('utf-8', { fatal: true }), new TextEncoderStream(),
    ];
    const first = $(ReadableStream).from([text()]);
    const piped = steps.reduce((from, step) => from.pipeThrough(step), first);
    await builtin('stream/consumers').text(piped);
  });

  use('stream, readline and console', async () => {
    const stream = $(builtin('stream'));
    const through = new stream.PassThrough({ highWaterMark: 8, defaultEncoding: 'utf8' });
    $(through).write(text());
    $(through).unshift('6162', 'hex');
    $(through).setEncoding('latin1');
    $(through).read(3);
    const { Console } = $(builtin('console'));
    const console = $(new Console({ stdout: through, groupIndentation: 2 }));
    console.group('%s %o', 'a', { b: 1 });
    console.table([{ a: 1 }, [2]], ['a']);
    console.dir([[1]], { depth: 1 });
    console.trace('a');
    const readline = $(builtin('readline'));
    readline.cursorTo(through, 1, 2);
    const editor = $(readline.createInterface({
      input: new stream.PassThrough(), output: through, terminal: true, history: ['a'], tabSize: 2,
    }));
    editor.write('a\t😀b\x1b[D');
    editor.write(null, { ctrl: true, name: 'w' });
    editor.getCursorPos();
    editor.close();
    await through.end().toArray();
  });

  use('fs: descriptors', async () => {
    const plain = builtin('fs');
    const fs = $(plain);
    const descriptor = plain.openSync(`${scratch}/open`, 'w+');
    const file = fixed(descriptor);
    try {
      fs.writeSync(file, text(), 1, 40, 0);
      fs.writeSync(file, '6162', 3, 'hex');
      fs.writevSync(file, [text(), text()], 5);
      fs.readSync(file, text(), { offset: 1, length: 9, position: 2n });
      fs.readvSync(file, [text(), text()], 1);
      fs.ftruncateSync(file, 20);
      fs.futimesSync(file, 1, new Date(2));
      fs.fstatSync(file, { bigint: true });
      await $(promisify(plain.read))(file, text(), 1, 9, 2);
      await $(promisify(plain.write))(file, text(), { offset: 1, length: 9, position: 2 });
      await $(promisify(plain.writev))(file, [text(), text()], 1);
      await $(promisify(plain.readv))(file, [text(), text()], 1);
    } finally {
      plain.closeSync(descriptor);
    }
  });

  /** It becomes another form of itself, a bad name beside it, or no path. */
  function inScratch(name) {
    const path = `${scratch}/${name}`;
    const suffixes = ['/', '\0', '\ud800', 'é'.repeat(200), '/a'.repeat(3000)];
    return new Guarded(path, [
      Buffer.from(path), Buffer.from(`${path}\xff`, 'latin1'), builtin('url').pathToFileURL(path),
      ...suffixes.map((suffix) => path + suffix), null, 0.5, {}, new URL('a://b'),
    ]);
  }

  use('fs: whole files and folders', async () => {
    const fs = $(builtin('fs'));
    const promises = $(builtin('fs/promises'));
    const [folder, file, copy, link, twin] = ['a', 'a/b', 'a/c', 'a/d', 'e'].map(inScratch);
    for (const name of builtin('fs').readdirSync(scratch, 'buffer')) {
      builtin('fs').rmSync(Buffer.concat([Buffer.from(`${scratch}/`), name]), { recursive: true });
    }
    fs.mkdirSync(folder, { recursive: true, mode: 0o777 });
    fs.writeFileSync(file, text(), { flag: 'w', mode: 0o666 });
    fs.appendFileSync(file, '6162', { encoding: 'hex' });
    fs.readFileSync(file, { encoding: 'utf8', flag: 'r' });
    fs.copyFileSync(file, copy, 0);
    fs.utimesSync(copy, 1, '2');
    fs.chmodSync(copy, 0o644);
    fs.accessSync(copy, 0);
    fs.statSync(copy, { bigint: false }).mtime;
    fs.realpathSync(copy, 'buffer');
    fs.readdirSync(folder, { withFileTypes: true, recursive: true, encoding: 'utf8' });
    fs.opendirSync(folder, { bufferSize: 1 }).closeSync();
    await promises.writeFile(file, [text(), 'a'], 'latin1');
    await promises.readFile(file, { encoding: 'base64' });
    await fs.createReadStream(file, { start: 1, end: 9, highWaterMark: 4 }).toArray();
    fs.cpSync(folder, twin, { recursive: true, preserveTimestamps: true, mode: 0 });
    fs.globSync(fixed('{a,e}/**/[b-c]*'), { cwd: fixed(scratch), exclude: ['*/c'] });
    fs.symlinkSync(file, link, 'file');
    fs.readlinkSync(link, 'hex');
    fs.renameSync(link, copy);
    fs.linkSync(file, link);
    fs.truncateSync(link, 3);
    fs.existsSync(link);
    const watchBriefly = (...args) => builtin('fs').watch(...args).close();
    $(watchBriefly)(folder, { recursive: true, encoding: 'hex' });
    fs.statfsSync(folder, { bigint: true });
    fs.unlinkSync(link);
    await promises.mkdtemp(twin, 'utf8');
    await promises.rm(twin, { recursive: true, maxRetries: cost(0) });
  });
}
