// Every function of path, in both styles, on paths that are awkward for one or the other.
'use strict';

const path = require('path');

process.cwd = () => '/home/ana';

const PATHS = [
  '', '.', '..', '/', '//', 'a', 'a/', '/a/b.txt', '//a', '//a/b', 'a//b/../../../c/.', '/../a',
  '.profile', 'a/b.tar.gz/', 'a.', 'C:', 'C:a', 'c:\\a\\..\\b\\', '\\\\host\\share\\a\\..\\..',
  '\\\\?\\C:\\a', '\\\\.\\pipe\\p', 'a/../C:/b', 'NUL:..\\a', 'é ü/ñ.json',
];
const PAIRS = [
  ['a/b', '../c'], ['/a/b', '/a/bc'], ['/', '/a'], ['/a/b/c', '/'], ['', ''], ['a', '/b/'],
  ['C:\\a', 'c:\\A\\b'], ['C:\\a', 'D:\\a'], ['D:\\a', 'D:b'], ['//', 'a/b'], ['//host', 'share'],
];

for (const style of [path.posix, path.win32]) {
  for (const text of PATHS) {
    const results = ['normalize', 'resolve', 'isAbsolute', 'dirname', 'basename', 'extname']
        .map(name => style[name](text));
    const pieces = style.parse(text);
    console.log(JSON.stringify([...results, pieces, style.format(pieces)]));
  }
  const { join, relative, resolve, toNamespacedPath } = style;
  for (const [one, other] of PAIRS) {
    const results = [join, relative, resolve, toNamespacedPath].map(call => call(one, other));
    console.log(JSON.stringify(results));
  }
  console.log(style.sep, style.delimiter);
  console.log(style.basename('a/b.js', '.js'), style.basename('a/b', 'b'));
  console.log(style.format({ dir: 'd', name: 'n', ext: 'e' }));
  console.log(style.format({ root: '/', base: 'b' }));
}

const NAMES =
    ['a.js', '.a.js', 'b.ts', 'x/a.js', 'x/y/a.js', 'x/.y/a.js', 'x', 'x/', 'a2', '/a.js'];
for (const pattern of [
  '*', '*.js', '**', '**/*.js', 'x/**', '.*', '?.{js,ts}', 'a{1..3}', '[!a].*', '[a-c][[:digit:]]',
  '!(a).*', '+(a|2)', '@(x|y)/*', '/*', 'x/../a.js', '[', 'x\\*',
]) {
  console.log(pattern, NAMES.filter(name => path.matchesGlob(name, pattern)).join(' '));
}
console.log(path.win32.matchesGlob('x\\a.js', 'x/*'), path.matchesGlob('x\\a.js', 'x/*'));

const { format, join, resolve } = path;
for (const call of [() => join('a', 1), () => resolve('a', null), () => format('')]) {
  try {
    call();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
console.log(path === require('path/posix'), path.win32 === require('node:path/win32'));
