'use strict';

const { text, words, on } = require('./inputs');

module.exports = {
  'test': on(words, (list) => list.filter((w) => /^w\d+[a-f]$/.test(w))),
  'exec': on(words, (list) => list.map((w) => /(\w)(\w+)/.exec(w)[2])),
  'match': on(text, (s) => s.match(/\d+/g)),
  'matchAll': on(text, (s) => [...s.matchAll(/(?<head>w)(?<tail>\S+)/g)]),
  'replace': on(text, (s) => s.replace(/(\w)(\d)/g, '$2$1').charCodeAt(0)),
  'replace by function': on(text, (s) => s.replace(/[a-c]/g, (c) => c.toUpperCase()).charCodeAt(0)),
  'split': on(text, (s) => s.split(/\s+/)),
  'search': on(text, (s) => s.search(/[A-Z]{2}|@/i)),
  'sticky': on(text, (s) => {
    const token = /\s*(\w+)/y;
    let count = 0;
    while (token.exec(s)) count++;
    return count;
  }),
};
