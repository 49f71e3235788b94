// node:dns/promises, which loads but is not supported.
'use strict';

const { declareMissing } = require('internal/missing');

declareMissing(
  exports,
  'dns',
  `Resolver getDefaultResultOrder getServers lookup lookupService resolve resolve4 resolve6
  resolveAny resolveCaa resolveCname resolveMx resolveNaptr resolveNs resolvePtr resolveSoa
  resolveSrv resolveTlsa resolveTxt reverse setDefaultResultOrder setServers`,
);

const failures = `NODATA FORMERR SERVFAIL NOTFOUND NOTIMP REFUSED BADQUERY BADNAME BADFAMILY BADRESP
  CONNREFUSED TIMEOUT FILE NOMEM DESTRUCTION BADSTR BADFLAGS NONAME BADHINTS NOTINITIALIZED
  LOADIPHLPAPI ADDRGETNETWORKPARAMS CANCELLED`;
for (const name of failures.split(/\s+/)) exports[name] = `E${name}`;
exports.EOF = 'EOF';
