// What `process` says of how the runtime was built, and of the flags that it accepts.
'use strict';

const { environmentFlags } = require('binding/system');
const process = require('process');

const config = Object.freeze({
  target_defaults: Object.freeze({ default_configuration: 'Release' }),
  variables: Object.freeze({
    asan: 0,
    host_arch: process.arch,
    node_shared: false,
    node_without_node_options: false,
    target_arch: process.arch,
    v8_enable_i18n_support: 1,
    v8_enable_inspector: 0,
  }),
});

const features = {
  inspector: false,
  debug: false,
  uv: true,
  ipv6: true,
  tls_alpn: true,
  tls_sni: true,
  tls_ocsp: false,
  tls: true,
  openssl_is_boringssl: false,
  cached_builtins: false,
  require_module: true,
  dtls: true,
  quic: false,
  typescript: false,
};

/** A set that cannot change, and that knows a flag however it is spelt. */
class FlagSet extends Set {
  constructor(flags) {
    super();
    for (const flag of flags) super.add(flag);
  }

  has(flag) {
    if (typeof flag !== 'string') return false;
    const name = flag.replaceAll('_', '-');
    if (name.startsWith('-')) return super.has(name.split('=')[0]);
    return super.has(`--${name}`) || super.has(`-${name}`);
  }

  add() {
    return this;
  }

  delete() {
    return false;
  }

  clear() {}
}

const allowedNodeEnvironmentFlags = Object.freeze(new FlagSet(environmentFlags()));

module.exports = { config, features, allowedNodeEnvironmentFlags };
