// The members of `module` that stand apart from loading.
'use strict';

const { invalidType, typeError, unsupported } = require('binding/errors');

const compileCacheStatus =
  Object.freeze({ __proto__: null, FAILED: 0, ENABLED: 1, ALREADY_ENABLED: 2, DISABLED: 3 });

function toUrl(name, place) {
  if (place instanceof URL) return place.href;
  if (typeof place !== 'string') {
    throw invalidType(name, 'of type string or an instance of URL', place);
  }
  return place.startsWith('/') ? require('url').pathToFileURL(place).href : place;
}

module.exports = {
  constants: Object.freeze({ __proto__: null, compileCacheStatus }),

  // Functions are compiled only once they are hot, from what that run has seen.
  enableCompileCache: () =>
    ({ status: compileCacheStatus.DISABLED, message: 'Badak keeps no compiled code between runs' }),
  flushCompileCache() {},
  getCompileCacheDir: () => undefined,

  findPackageJSON(specifier, base = 'data:') {
    if (specifier === undefined) {
      throw typeError('ERR_MISSING_ARGS', 'The "specifier" argument must be specified');
    }
    const { manifestFor } = require('binding/loader');
    return manifestFor(toUrl('specifier', specifier), toUrl('base', base));
  },

  stripTypeScriptTypes() {
    throw unsupported('module.stripTypeScriptTypes');
  },
};
