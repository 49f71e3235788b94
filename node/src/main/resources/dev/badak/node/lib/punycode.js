// The module `punycode`. The encoding itself is in Java.
'use strict';

const { decodePunycode: decode, encodePunycode: encode } = require('binding/url');

/** Changes each label of a domain, but not the user of a mail address. */
function mapLabels(text, change) {
  const start = text.indexOf('@') + 1;
  const labels = text.slice(start).split(/[.\u3002\uff0e\uff61]/);
  return text.slice(0, start) + labels.map(change).join('.');
}

module.exports = {
  version: '2.1.0',
  ucs2: {
    decode: (text) => Array.from(text, (character) => character.codePointAt(0)),
    encode: (codePoints) => codePoints.map((code) => String.fromCodePoint(code)).join(''),
  },
  decode,
  encode,
  toASCII: (text) =>
    mapLabels(text, (label) => (/[^\0-\x7f]/.test(label) ? `xn--${encode(label)}` : label)),
  toUnicode: (text) => mapLabels(text, (label) =>
    (label.startsWith('xn--') ? decode(label.slice(4).toLowerCase()) : label)),
};
