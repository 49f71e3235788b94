const { write, attempt, require: load, root } = require('./modules/tree');
const named = (name) => `module.exports = '${name}';`;

write({
  'package.json': {
    name: 'self', exports: { './a': './a.js' },
    imports: { '#dep': { require: 'plain', default: './a.js' }, '#lib/*': './lib/*.js', '#out': '../x.js' },
  },
  'a.js': named('a'),
  'lib/b.js': named('b'),
  'node_modules/plain/package.json': { main: 'lib' },
  'node_modules/plain/lib/index.js': named('plain'),
  'node_modules/plain/uses.js': "module.exports = require('inner');",
  'node_modules/plain/node_modules/inner.js': named('inner'),
  'node_modules/@s/p/package.json': {
    exports: {
      '.': [{ browser: './no.js' }, 'bad', { node: { import: './no.js', require: './main.js' } }],
      './*': './all/*.js', './x/*.js': './x/*.js', './x/hidden/*': null, './gone': './gone.js',
      './up': './a/../../up.js', './a b': './a%20b.js',
    },
  },
  'node_modules/@s/p/main.js': named('main'),
  'node_modules/@s/p/a b.js': named('space'),
  'node_modules/@s/p/all/deep/one.js': named('one'),
  'node_modules/@s/p/x/two.js': named('two'),
  'node_modules/mixed/package.json': { exports: { '.': './a.js', node: './a.js' } },
  'node_modules/broken/package.json': '{',
  'node_modules/lost/package.json': { main: 'absent' },
  'elsewhere/real.js': 'module.exports = __filename;',
});
require('fs').symlinkSync(`${root}/elsewhere/real.js`, 'link.js');

for (const request of [
  'plain', 'plain/uses', 'inner', '@s/p', '@s/p/deep/one', '@s/p/x/two.js', '@s/p/x/hidden/z', '@s/p/gone',
  '@s/p/up', '@s/p/a b', '@s/p/../x', '@s/p/a%2Fb', 'mixed', 'broken', 'lost', 'self/a', 'self/lib/b.js',
  '#dep', '#lib/b', '#out', '#absent', '#', './link', 'a\0b',
]) attempt(JSON.stringify(request), () => load(request));

attempt('paths', () => load.resolve('inner', { paths: ['node_modules/plain'] }));
attempt('relative paths', () => load.resolve('./b', { paths: ['absent', 'lib'] }));
attempt('folders', () => load.resolve.paths('x')[0]);
attempt('manifest', () => require('module').findPackageJSON('plain', `${root}/a.js`));
attempt('later', () => load('./later'));
write({ 'later.js': named('written') });
attempt('later', () => load('./later'));
