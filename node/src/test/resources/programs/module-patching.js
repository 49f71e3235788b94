const Module = require('module');
const { write, attempt, require: load, root } = require('./modules/tree');

write({
  'a.js': 'module.exports = NAME;', 'b.txt': 'text', 'c.js': 'module.exports = injected;',
  'e.js': '',
});

function patched(holder, name, replace, label, body) {
  const original = holder[name];
  holder[name] = replace(original);
  attempt(label, body);
  holder[name] = original;
}

patched(Module, '_load', (next) => (id, ...rest) => id === 'fake' ? 'faked' : next(id, ...rest),
  '_load', () => load('fake'));
patched(Module.prototype, 'require', () => (id) => `asked for ${id}`, 'require', () => load('x'));
patched(Module.prototype, '_compile',
  (next) => function (text, file) { return next.call(this, text.replace('NAME', '"compiled"'), file); },
  '_compile', () => load('./a'));
patched(Module, '_resolveFilename', (next) => (id, ...rest) => next(id.replace('@', '.'), ...rest),
  '_resolveFilename', () => load('@/a'));
patched(Module, 'wrap', (next) => (text) => next(`const injected = 7; ${text}`), 'wrap', () => load('./c'));

load.extensions['.txt'] = (module, file) => { module.exports = require('fs').readFileSync(file, 'utf8'); };
attempt('extension', () => load('./b'));

const made = new Module('made', module);
made.paths = Module._nodeModulePaths(root);
made._compile('exports.file = __filename; exports.fs = typeof require("fs")', '/x/made.js');
console.log(made.exports, made.parent === module, module.children.includes(made), Object.keys(made));
console.log(process.mainModule === module);
console.log(Module._nodeModulePaths('/a/node_modules/b'), module instanceof Module, module.constructor === Module);
console.log(['fs', 'node:fs', 'test', 'node:test', 'x'].map(Module.isBuiltin), Module.builtinModules.includes('vm'));
attempt('createRequire', () => Module.createRequire('relative'));

const hooks = Module.registerHooks({
  resolve: (specifier, context, next) =>
    specifier === 'virtual' ? { url: 'x:virtual', shortCircuit: true } : next(specifier, context),
  load(url, context, next) {
    if (url === 'x:virtual') return { format: 'commonjs', source: 'exports.v = 1', shortCircuit: true };
    return url.endsWith('e.js') ? { ...next(url), source: 'module.exports = "hooked"' } : next(url);
  },
});
attempt('hooks', () => [load('virtual'), load('./e'), typeof load('fs')]);
hooks.deregister();
attempt('deregistered', () => load.resolve('virtual'));
const lazy = Module.registerHooks({ resolve: () => ({ url: 'node:fs' }) });
attempt('incomplete', () => load('fs'));
lazy.deregister();

const map = new Module.SourceMap({ version: 3, sources: ['s.ts'], names: ['n'], mappings: 'AAAA,IAAIA;AACJA' });
console.log(map.findEntry(0, 6), map.findOrigin(2, 3));
