// What the system's files say of name servers and hosts.
'use strict';

const { readFileSync } = require('fs');
const { isIP } = require('net');

/** The words of each line. A file that cannot be read has none. */
function readTable(path) {
  let text;
  try {
    text = readFileSync(path, 'utf8');
  } catch {
    return [];
  }
  return text.split('\n').map((line) => line.replace(/[#;].*/, '').trim().split(/\s+/));
}

function nameServers() {
  const lines = readTable('/etc/resolv.conf');
  const named = lines.filter(([word, address]) => word === 'nameserver' && isIP(address));
  return named.length > 0 ? named.map(([, address]) => address) : ['127.0.0.1'];
}

function namesInHostsFile(address) {
  return readTable('/etc/hosts').flatMap(([known, ...names]) => (known === address ? names : []));
}

module.exports = { nameServers, namesInHostsFile };
