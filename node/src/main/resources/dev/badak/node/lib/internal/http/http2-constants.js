// http2.constants, which packages take apart as they load.
'use strict';

const constantCase = (name) => name.toUpperCase().replace(/^:/, '').replace(/[ -]/g, '_');

function addNumbered(prefix, first, names) {
  names.split(/\s+/).forEach((name, index) => (exports[prefix + name] = first + index));
}

function addNames(prefix, names) {
  for (const name of names.split(/\s+/)) exports[prefix + constantCase(name)] = name;
}

addNumbered('NGHTTP2_SESSION_', 0, 'SERVER CLIENT');
addNumbered(
  'NGHTTP2_STREAM_STATE_',
  1,
  `IDLE OPEN RESERVED_LOCAL RESERVED_REMOTE
  HALF_CLOSED_LOCAL HALF_CLOSED_REMOTE CLOSED`,
);
addNumbered(
  'NGHTTP2_SETTINGS_',
  1,
  `HEADER_TABLE_SIZE ENABLE_PUSH MAX_CONCURRENT_STREAMS
  INITIAL_WINDOW_SIZE MAX_FRAME_SIZE MAX_HEADER_LIST_SIZE`,
);
addNumbered(
  'NGHTTP2_',
  0,
  `NO_ERROR PROTOCOL_ERROR INTERNAL_ERROR FLOW_CONTROL_ERROR
  SETTINGS_TIMEOUT STREAM_CLOSED FRAME_SIZE_ERROR REFUSED_STREAM CANCEL COMPRESSION_ERROR
  CONNECT_ERROR ENHANCE_YOUR_CALM INADEQUATE_SECURITY HTTP_1_1_REQUIRED`,
);
addNumbered('PADDING_STRATEGY_', 0, 'NONE ALIGNED MAX');

Object.assign(exports, {
  NGHTTP2_ERR_FRAME_SIZE_ERROR: -522,
  NGHTTP2_FLAG_NONE: 0,
  NGHTTP2_FLAG_END_STREAM: 1,
  NGHTTP2_FLAG_END_HEADERS: 4,
  NGHTTP2_FLAG_ACK: 1,
  NGHTTP2_FLAG_PADDED: 8,
  NGHTTP2_FLAG_PRIORITY: 32,
  NGHTTP2_SETTINGS_ENABLE_CONNECT_PROTOCOL: 8,
  NGHTTP2_DEFAULT_WEIGHT: 16,
  DEFAULT_SETTINGS_HEADER_TABLE_SIZE: 4096,
  DEFAULT_SETTINGS_ENABLE_PUSH: 1,
  DEFAULT_SETTINGS_MAX_CONCURRENT_STREAMS: 2 ** 32 - 1,
  DEFAULT_SETTINGS_INITIAL_WINDOW_SIZE: 65535,
  DEFAULT_SETTINGS_MAX_FRAME_SIZE: 16384,
  DEFAULT_SETTINGS_MAX_HEADER_LIST_SIZE: 65535,
  DEFAULT_SETTINGS_ENABLE_CONNECT_PROTOCOL: 0,
  MAX_MAX_FRAME_SIZE: 2 ** 24 - 1,
  MIN_MAX_FRAME_SIZE: 16384,
  MAX_INITIAL_WINDOW_SIZE: 2 ** 31 - 1,
  PADDING_STRATEGY_CALLBACK: 1,
});

addNames(
  'HTTP2_HEADER_',
  `:status :method :authority :scheme :path :protocol accept
  accept-charset accept-encoding accept-language accept-ranges access-control-allow-credentials
  access-control-allow-headers access-control-allow-methods access-control-allow-origin
  access-control-expose-headers access-control-max-age access-control-request-headers
  access-control-request-method age allow alt-svc authorization cache-control connection
  content-disposition content-encoding content-language content-length content-location
  content-md5 content-range content-security-policy content-type cookie date dnt early-data etag
  expect expect-ct expires forwarded from host http2-settings if-match if-modified-since
  if-none-match if-range if-unmodified-since keep-alive last-modified link location max-forwards
  origin prefer priority proxy-authenticate proxy-authorization proxy-connection purpose range
  referer refresh retry-after server set-cookie strict-transport-security te timing-allow-origin tk
  trailer transfer-encoding upgrade upgrade-insecure-requests user-agent vary via warning
  www-authenticate x-content-type-options x-forwarded-for x-frame-options x-xss-protection`,
);
addNames(
  'HTTP2_METHOD_',
  `ACL BASELINE-CONTROL BIND CHECKIN CHECKOUT CONNECT COPY DELETE GET HEAD
  LABEL LINK LOCK MERGE MKACTIVITY MKCALENDAR MKCOL MKREDIRECTREF MKWORKSPACE MOVE OPTIONS
  ORDERPATCH PATCH POST PRI PROPFIND PROPPATCH PUT REBIND REPORT SEARCH TRACE UNBIND UNCHECKOUT
  UNLINK UNLOCK UPDATE UPDATEREDIRECTREF VERSION-CONTROL`,
);

for (const [code, reason] of Object.entries(require('internal/http/statuses'))) {
  const name = constantCase(reason.replace("I'm a ", ''));
  exports[`HTTP_STATUS_${name}`] = Number(code);
}
