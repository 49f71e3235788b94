// The errors of look-ups and of queries.
'use strict';

const { systemError } = require('binding/io');

const NAMES = `NODATA FORMERR SERVFAIL NOTFOUND NOTIMP REFUSED BADQUERY BADNAME BADFAMILY BADRESP
  CONNREFUSED TIMEOUT EOF FILE NOMEM DESTRUCTION BADSTR BADFLAGS NONAME BADHINTS NOTINITIALIZED
  LOADIPHLPAPI ADDRGETNETWORKPARAMS CANCELLED`;

const CODES = {};
for (const name of NAMES.split(/\s+/)) CODES[name] = name === 'EOF' ? name : `E${name}`;

/** The failure is a code, or the status of a call to the system. */
function dnsError(failure, syscall, hostname) {
  const errno = typeof failure === 'number' ? failure : undefined;
  let code = errno === undefined ? failure : systemError(errno, syscall).code;
  if (code === 'EAI_NODATA' || code === 'EAI_NONAME') code = CODES.NOTFOUND;
  const error = new Error(`${syscall} ${code}${hostname ? ` ${hostname}` : ''}`);
  return Object.assign(error, { errno, code, syscall }, hostname ? { hostname } : null);
}

module.exports = { CODES, dnsError };
