'use strict';
const querystring = require('querystring');
const url = require('url');

process.noDeprecation = true;
function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error), error.code);
  }
}

for (const input of [
  '../x?q#f', '//other/', '?a b', '#', 'HTTPS://u:p@@Ex.com:443\\a/%2e./b', 'http://0x7f.1/', 'a:b c #d',
  'http://[0:0:1:0:0:0:1.2.3.4]', 'http://Bücher.de', 'file:///C|/../x', 'x:/.//p', 'http://a b/',
  'http://1.2.3.256', 'http://h:99999',
]) {
  console.log(URL.parse(input, 'http://base/one/two?old')?.href);
}

const page = new URL('http://example.com:8080/a?x=1&y=2&x=3');
Object.assign(page, { protocol: 'https', port: '443z', username: 'é', pathname: 'b c/../d?', hash: 'h' });
page.searchParams.set('x', 'a&b c');
page.searchParams.append('a', '');
page.searchParams.sort();
console.log(page, page.searchParams.keys(), JSON.stringify(page));
page.search = '?n=%zz+%C3%A9';
console.log([...page.searchParams], `${new URLSearchParams({ a: '*~', b: 1 })}`);
attempt(() => new URL('nothing'));
attempt(() => new URLSearchParams([['a']]));
attempt(() => url.format(new URL('http://u@xn--bcher-kva.de/?a#b'), { unicode: true, auth: false }));
attempt(() => url.urlToHttpOptions(new URL('http://a:b@[::1]:81/p?q')));
attempt(() => [url.domainToASCII('Español.com'), url.domainToUnicode('xn--espaol-zwa.com'), url.domainToASCII('a b')]);

attempt(() => url.pathToFileURL('/a b/%#é/').href);
attempt(() => url.pathToFileURL('C:\\a\\b', { windows: true }).href);
attempt(() => [url.fileURLToPath('file:///a%20b'), url.fileURLToPath('file://s/d', { windows: true })]);
for (const input of ['http://a/', 'file://host/a', 'file:///a%2fb', 1]) attempt(() => url.fileURLToPath(input));

console.log(url.parse('HTTP://a%40:b@Host:81/p q?x=1&x=2#h', true), url.parse('mailto:a@b?s').path);
console.log(url.format({ protocol: 'http', hostname: '::1', port: 1, pathname: 'a#', query: { b: [1, 2] } }));
console.log([['/a/b', '../../c'], ['a/b', '../../c'], ['http://u@h/a?q', '#f'], ['http://h/a', '//i']]
  .map((pair) => url.resolve(...pair)));

console.log(querystring.parse('a=1&a=2&b=%C3%A9+%&c&=d'), querystring.parse('a:1;b:2', ';', ':', { maxKeys: 1 }));
console.log(querystring.stringify({ a: [1, 'é '], b: {}, c: NaN, d: [] }));
const punycode = require('punycode');
console.log(punycode.toASCII('a@mañana.例え😀'), punycode.toUnicode('xn--maana-pta.xn--r8jz45g'));
attempt(() => punycode.decode('a-!'));

const { resolveObjectURL } = require('buffer');
const address = URL.createObjectURL(new Blob(['abc']));
console.log(resolveObjectURL(address).size, URL.revokeObjectURL(address), resolveObjectURL(address));
