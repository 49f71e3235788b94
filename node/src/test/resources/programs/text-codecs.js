'use strict';
const { StringDecoder } = require('string_decoder');

const codes = (text) => Array.from(text, (character) => character.codePointAt(0).toString(16)).join(' ');
const hex = (digits) => Buffer.from(digits, 'hex');

for (const [encoding, digits] of [
  ['utf8', '61e282acf09f9880e282'], ['utf16le', '61006200'], ['base64', '61626364'],
]) {
  const decoder = new StringDecoder(encoding);
  const pieces = Array.from(hex(digits), (byte) => decoder.write(Buffer.of(byte)));
  console.log(decoder.encoding, pieces, decoder.lastNeed, codes(decoder.end()));
}

const wide = new StringDecoder('ucs2');
console.log(wide.write(hex('61003dd8')), wide.lastNeed, wide.end(hex('00de')));

for (const [label, digits] of [
  ['utf-8', 'efbbbf61eda080c3'], ['UTF-16BE', 'feff0061d83d0062'], [' latin1 ', '80818de9'],
  ['iso8859-10', 'a1ff'], ['koi8', 'c1'], ['sjis', '82a0b1'], ['gb2312', 'c4e3'], ['euc-kr', 'b0a1'],
]) {
  const decoder = new TextDecoder(label);
  const pieces = Array.from(hex(digits), (byte) => decoder.decode(Uint8Array.of(byte), { stream: true }));
  console.log(decoder.encoding, codes(pieces.join('') + decoder.decode()), '|', codes(decoder.decode(hex(digits))));
}
console.log(codes(new TextDecoder('utf8', { ignoreBOM: true }).decode(hex('efbbbf'))), new TextDecoder());
for (const action of [
  () => new TextDecoder('utf-8', { fatal: true }).decode(hex('c3')),
  () => new TextDecoder('nonsense'),
  () => new TextDecoder().decode('text'),
  () => new StringDecoder('nonsense'),
]) {
  try {
    action();
  } catch (error) {
    console.log(error.name, error.code);
  }
}
console.log(new TextEncoder().encode('é\ud800'), new TextEncoder().encodeInto('a😀b€', new Uint8Array(7)));
