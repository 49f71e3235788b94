// The global `navigator`.
'use strict';

const { illegalConstructor } = require('internal/web/interface');

class Navigator {
  constructor() {
    throw illegalConstructor();
  }

  get hardwareConcurrency() {
    return require('os').availableParallelism();
  }

  get locks() {
    return require('internal/worker/locks').locks;
  }

  get language() {
    return new Intl.Collator().resolvedOptions().locale;
  }

  get languages() {
    return Object.freeze([this.language]);
  }

  get userAgent() {
    return `Node.js/${parseInt(require('process').versions.node, 10)}`;
  }

  get platform() {
    const os = require('os');
    const browserNames = { darwin: 'MacIntel', win32: 'Win32' };
    return browserNames[os.platform()] ?? `${os.type()} ${os.machine()}`;
  }
}

module.exports = { Navigator, navigator: Object.create(Navigator.prototype) };
