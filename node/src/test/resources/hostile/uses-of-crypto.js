// Proper uses of `crypto`, Web Crypto and what `tls` does without a socket.
'use strict';

{
  const plain = builtin('crypto');
  const crypto = $(plain);
  const subtle = $(plain.subtle);
  const { promisify } = builtin('util');
  const read = (name) => builtin('fs').readFileSync(`src/test/resources/${name}`);
  const bytes = (length) => Buffer.alloc(length, 'seed');
  const later = (name) => $(promisify(plain[name]));

  for (const name of ['md5', 'sha256', 'sha3-384', 'shake128', 'blake2b512', 'ripemd160']) {
    use(`crypto: ${name}`, () => {
      const outputLength = name === 'shake128' ? cost(20) : undefined;
      const hash = $(crypto.createHash(name, { outputLength }));
      hash.update(bytes(70));
      hash.update('616263', 'hex');
      $(hash.copy({ outputLength })).digest('base64');
      hash.digest();
      crypto.hash(name, bytes(9), { outputEncoding: 'buffer', outputLength });
      if (outputLength) return;
      const hmac = $(crypto.createHmac(name, bytes(200), { encoding: 'utf8' }));
      hmac.update(bytes(3));
      hmac.digest('hex');
    });
  }

  use('crypto: derivation', async () => {
    crypto.pbkdf2Sync(bytes(8), bytes(8), cost(2), cost(40), 'sha1');
    crypto.hkdfSync('sha256', bytes(8), bytes(8), bytes(8), 40);
    crypto.scryptSync(bytes(8), bytes(8), cost(16), { N: 16, r: 2, p: cost(1), maxmem: cost(1e5) });
    crypto.argon2Sync('argon2id', {
      message: bytes(8), nonce: bytes(16), secret: bytes(4), associatedData: bytes(4),
      parallelism: cost(1), tagLength: cost(16), memory: cost(64), passes: cost(1),
    });
    await later('pbkdf2')(bytes(8), bytes(8), cost(2), cost(40), 'sha512');
    await later('hkdf')('sha256', bytes(8), bytes(8), bytes(8), 40);
  });

  use('crypto: random values and primes', async () => {
    crypto.randomBytes(cost(8));
    crypto.randomFillSync(bytes(16), 2, 8);
    crypto.randomInt(2, 100);
    crypto.getRandomValues(bytes(8));
    crypto.timingSafeEqual(bytes(8), bytes(8));
    crypto.checkPrimeSync(bytes(2), { checks: cost(2) });
    crypto.generatePrimeSync(cost(16), { add: cost(12n), rem: cost(11n), bigint: true });
    crypto.generateKeySync('hmac', { length: cost(128) });
    await later('randomFill')(bytes(16), 2, 8);
  });

  for (const name of `aes-128-cbc aes-128-ecb aes-192-ctr aes-128-cfb1 aes-128-cbc-cts aes-256-gcm
    aes-128-ccm aes-128-ocb aes-128-siv aes-128-gcm-siv aes-128-xts aes128-wrap id-aes128-wrap-pad
    chacha20 chacha20-poly1305 des-ede3-cbc des3-wrap aria-128-ccm camellia-128-ofb`.split(/\s+/)) {
    use(`crypto: ${name}`, () => {
      crypto.getCipherInfo(name, { keyLength: 16, ivLength: 12 });
      const { keyLength, ivLength = 0 } = plain.getCipherInfo(name);
      const authTagLength = /gcm|ccm|ocb|siv|poly/.test(name) ? 16 : undefined;
      const key = bytes(keyLength).map((_, i) => i);
      const start = (make) => $(make(name, key, bytes(ivLength), { authTagLength }));
      const cipher = start(crypto.createCipheriv);
      if (authTagLength) cipher.setAAD(bytes(5), { plaintextLength: 32 });
      cipher.setAutoPadding(true);
      const sealed = Buffer.concat([cipher.update(bytes(32)), cipher.final()]);
      const decipher = start(crypto.createDecipheriv);
      if (authTagLength) decipher.setAuthTag(cipher.getAuthTag());
      if (authTagLength) decipher.setAAD(bytes(5), { plaintextLength: 32 });
      decipher.update(sealed, 'buffer', 'hex');
      decipher.final('hex');
    });
  }

  const KINDS = [
    ['rsa', { modulusLength: cost(1024), publicExponent: 3 }],
    ['rsa-pss', { modulusLength: cost(1024), hashAlgorithm: 'sha256', saltLength: 16 }],
    ['dsa', { modulusLength: cost(1024), divisorLength: cost(160) }],
    ['ec', { namedCurve: 'P-256', paramEncoding: 'named' }],
    ['ec', { namedCurve: 'secp256k1', paramEncoding: 'explicit' }],
    ['dh', { group: 'modp2' }],
    ['ed25519'], ['ed448'], ['x25519'], ['x448'], ['ml-dsa-44'], ['ml-kem-512'],
  ];

  for (const [type, options] of KINDS) {
    const name = `crypto: ${type} ${options?.namedCurve ?? ''}`;
    let pair;
    const keys = () => (pair ??= crypto.generateKeyPairSync(type, options));
    const isSlowToMake = options?.modulusLength !== undefined;

    use(`${name} keys`, () => {
      const { privateKey, publicKey } = keys();
      if (!isSlowToMake) crypto.generateKeyPairSync(type, options);
      const forms = [{ format: 'der', type: 'pkcs8' }, { format: 'pem', type: 'pkcs8' }];
      if (type === 'rsa') forms.push({ format: 'der', type: 'pkcs1' });
      if (type === 'ec') forms.push({ format: 'der', type: 'sec1' });
      if (!/pss|^dsa|dh/.test(type)) forms.push({ format: 'jwk' });
      for (const form of forms) {
        const key = crypto.createPrivateKey({ key: $(privateKey).export(form), ...form });
        $(privateKey).equals(key);
        key?.asymmetricKeyDetails;
      }
      const form = { format: 'der', type: 'spki' };
      const key = crypto.createPublicKey({ key: $(publicKey).export(form), ...form });
      structuredClone(key).export(form);
    });

    use(`${name} operations`, async () => {
      const { privateKey, publicKey } = keys();
      const secret = { key: privateKey.export({ format: 'pem', type: 'pkcs8' }) };
      const open = { key: publicKey.export({ format: 'pem', type: 'spki' }) };
      if (/^(x|dh|ec)/.test(type)) {
        crypto.diffieHellman({
          privateKey: crypto.createPrivateKey(secret), publicKey: crypto.createPublicKey(open),
        });
      }
      if (/^(x|rsa$|ml-kem)/.test(type)) {
        crypto.decapsulate(secret, crypto.encapsulate(open).ciphertext);
      }
      if (type === 'rsa') {
        const oaep = { padding: 4, oaepHash: 'sha1', oaepLabel: bytes(3) };
        const sealed = crypto.publicEncrypt({ ...open, ...oaep }, bytes(9));
        crypto.privateDecrypt({ ...secret, ...oaep }, sealed);
        const signed = crypto.privateEncrypt({ ...secret, padding: 1 }, bytes(9));
        crypto.publicDecrypt({ ...open, padding: 1 }, signed);
      }
      if (/^(x|dh|ml-kem)/.test(type)) return;
      const digest = options ? 'sha256' : null;
      const how = type.startsWith('rsa') ? { padding: 6, saltLength: 16 } : { dsaEncoding: 'der' };
      const signature = crypto.sign(digest, bytes(9), { ...secret, ...how });
      await later('verify')(digest, bytes(9), { ...open, ...how }, signature);
      if (digest === null) return;
      const other = { ...how, dsaEncoding: 'ieee-p1363' };
      const text = $(crypto.createSign(digest).update('a')).sign({ ...secret, ...other }, 'hex');
      $(crypto.createVerify(digest).update('a')).verify({ ...open, ...other }, text, 'hex');
    });
  }

  use('crypto: locked keys', () => {
    const { privateKey } = plain.generateKeyPairSync('ec', { namedCurve: 'P-256' });
    for (const type of ['pkcs8', 'sec1']) {
      const key = $(privateKey).export({
        type, format: 'pem', cipher: 'aes128', passphrase: bytes(4),
      });
      crypto.createPrivateKey({ key, passphrase: bytes(4) });
    }
    $(crypto.createSecretKey('6162', 'hex')).export({ format: 'jwk' });
  });

  use('crypto: key exchange', () => {
    for (const curve of ['prime256v1', 'secp256k1']) {
      const ecdh = $(crypto.createECDH(curve));
      const point = ecdh.generateKeys(undefined, 'compressed');
      ecdh.setPrivateKey(bytes(32));
      ecdh.computeSecret($(plain.ECDH).convertKey(point, curve, null, null, 'hybrid'));
      ecdh.getPublicKey('hex', 'uncompressed');
    }
    const prime = fixed(plain.getDiffieHellman('modp1').getPrime());
    const exchange = $(crypto.createDiffieHellman(prime, 2));
    exchange.setPrivateKey(bytes(20));
    exchange.computeSecret(exchange.generateKeys());
    exchange.setPublicKey(bytes(96));
    exchange.getPublicKey('base64');
  });

  for (const name of ['ca', 'leaf', 'edwards']) {
    use(`crypto: the certificate ${name}`, () => {
      const { raw } = new plain.X509Certificate(read(`crypto/${name}.pem`));
      const certificate = new crypto.X509Certificate(raw);
      for (const key of Object.getOwnPropertyNames(plain.X509Certificate.prototype)) {
        callVaried(() => certificate[key], []);
      }
      const issuer = new plain.X509Certificate(read('crypto/ca.pem'));
      $(certificate).checkIssued(issuer);
      $(certificate).verify(issuer.publicKey);
      $(certificate).checkHost('a.example', { subject: 'always', multiLabelWildcards: true });
      $(certificate).checkEmail('a@b.example');
      $(certificate).checkIP('::1');
      $(builtin('tls')).checkServerIdentity('a.example', certificate.toLegacyObject());
    });
  }

  use('crypto: requests', () => {
    for (const method of ['verifySpkac', 'exportPublicKey', 'exportChallenge']) {
      $(plain.Certificate)[method](read('crypto/request.spkac').toString(), 'utf8');
    }
  });

  use('crypto: PKCS #12', () => {
    crypto.parsePKCS12(read('crypto/bundle.p12'), { passphrase: 'sécret' });
  });

  use('tls: contexts', () => {
    const pem = (name) => read(`programs/certificates/${name}`).toString();
    $(builtin('tls')).createSecureContext({
      key: pem('leaf.key'), cert: pem('server.pem'), ca: [pem('root.pem')], crl: pem('root.crl'),
      ciphers: 'HIGH:!aNULL:@STRENGTH', ecdhCurve: 'X25519:P-256', sigalgs: 'ECDSA+SHA256',
      minVersion: 'TLSv1.2', sessionIdContext: 'a', sessionTimeout: 5, secureOptions: 0,
    });
    $(builtin('tls')).convertALPNProtocols(['h2', 'http/1.1'], {});
  });

  for (const algorithm of [
    { name: 'AES-GCM', iv: bytes(12), additionalData: bytes(3), tagLength: 96 },
    { name: 'AES-CTR', counter: bytes(16), length: 8 },
    { name: 'AES-CBC', iv: bytes(16) },
  ]) {
    use(`subtle: ${algorithm.name}`, async () => {
      const usages = ['encrypt', 'decrypt', 'wrapKey', 'unwrapKey'];
      const key = await subtle.importKey('raw', bytes(16), algorithm.name, true, usages);
      await subtle.decrypt(algorithm, key, await subtle.encrypt(algorithm, key, bytes(20)));
      const wrapped = Buffer.from(await subtle.wrapKey('jwk', key, key, algorithm));
      await subtle.unwrapKey('jwk', wrapped, key, algorithm, algorithm.name, true, usages);
    });
  }

  for (const name of ['ECDSA', 'Ed25519']) {
    use(`subtle: ${name}`, async () => {
      const algorithm = { name, namedCurve: 'P-256', hash: 'SHA-256' };
      const usages = ['sign', 'verify'];
      const { privateKey, publicKey } = await subtle.generateKey(algorithm, true, usages);
      const jwk = await subtle.exportKey('jwk', privateKey);
      const raw = Buffer.from(await subtle.exportKey('raw', publicKey));
      const secret = await subtle.importKey('jwk', jwk, algorithm, false, ['sign']);
      const open = await subtle.importKey('raw', raw, algorithm, false, ['verify']);
      const signature = Buffer.from(await subtle.sign(algorithm, secret, bytes(9)));
      await subtle.verify(algorithm, open, signature, bytes(9));
    });
  }

  use('subtle: derivation', async () => {
    const usages = ['deriveKey', 'deriveBits'];
    const key = await subtle.importKey('raw', bytes(16), 'HKDF', false, usages);
    const algorithm = { name: 'HKDF', hash: 'SHA-256', salt: bytes(4), info: bytes(4) };
    await subtle.deriveBits(algorithm, key, 128);
    const hmac = { name: 'HMAC', hash: 'SHA-1', length: 160 };
    const derived = await subtle.deriveKey(algorithm, key, hmac, true, ['sign']);
    await subtle.sign('HMAC', derived, bytes(9));
    await subtle.digest('SHA-512', bytes(9));
  });
}
