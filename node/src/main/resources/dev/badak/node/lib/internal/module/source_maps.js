// While source maps are enabled: notes the map of each module that loads, and has stack traces
// name the original files.
'use strict';

const { requireBoolean, requireObject } = require('binding/errors');
const loader = require('binding/loader');
const { SourceMap, mapUrlOf } = require('internal/module/source_map');

let support =
  Object.freeze({ __proto__: null, enabled: false, nodeModules: false, generatedCode: false });

/** By the module's URL. A map is read only when it is first wanted. */
const modules = new Map();

const toUrl = (name) => name.startsWith('/') ? require('url').pathToFileURL(name).href : name;
const toPath = (url) => url.startsWith('file:') ? require('url').fileURLToPath(url) : url;

function note(name, text) {
  const mapUrl =
    support.nodeModules || !name.includes('/node_modules/') ? mapUrlOf(text) : undefined;
  if (mapUrl !== undefined) modules.set(toUrl(name), { mapUrl, text });
}

function readMap(moduleUrl, { mapUrl, text }) {
  try {
    const isInline = mapUrl.startsWith('data:');
    const url = isInline ? mapUrl : new URL(mapUrl, moduleUrl).href;
    const payload = JSON.parse(loader.load(url, 'json', { type: 'json' }).source);
    const root = payload.sourceRoot ? payload.sourceRoot.replace(/\/?$/, '/') : '';
    const base = isInline ? moduleUrl : url;
    payload.sources &&= payload.sources.map((source) => new URL(toUrl(root + source), base).href);
    payload.sourceRoot &&= '';
    return new SourceMap(payload, { lineLengths: text.split('\n').map((line) => line.length) });
  } catch {
    // A map that is missing or broken must not hide the error whose stack is wanted.
    return undefined;
  }
}

function findSourceMap(name) {
  const url = toUrl(String(name));
  const noted = modules.get(url);
  if (noted && !Object.hasOwn(noted, 'map')) noted.map = readMap(url, noted);
  return noted?.map;
}

function describe(site) {
  const [file, line, column] = [site.getFileName(), site.getLineNumber(), site.getColumnNumber()];
  const entry = findSourceMap(file)?.findEntry(line - 1, column - 1);
  if (!entry?.originalSource) return `${site}`;
  const { originalSource, originalLine, originalColumn } = entry;
  const place = `${toPath(originalSource)}:${originalLine + 1}:${originalColumn + 1}`;
  const generated = `${file}:${line}:${column}`;
  const text = `${site}`;
  return text === generated ? `<anonymous> (${place})` : text.replace(generated, () => place);
}

function prepareStackTrace(error, sites) {
  return [Error.prototype.toString.call(error), ...sites.map(describe)].join('\n    at ');
}

function setSourceMapsSupport(enabled, options = {}) {
  requireBoolean('enabled', enabled);
  const { nodeModules = false, generatedCode = false } = requireObject('options', options);
  requireBoolean('options.nodeModules', nodeModules);
  requireBoolean('options.generatedCode', generatedCode);
  support = Object.freeze({ __proto__: null, enabled, nodeModules, generatedCode });
  process.sourceMapsEnabled = enabled;
  loader.setSourceListener(enabled ? note : undefined);
  // A function of the program's own has the last word.
  if ((Error.prepareStackTrace ?? prepareStackTrace) === prepareStackTrace) {
    const value = enabled ? prepareStackTrace : undefined;
    Object.defineProperty(
      Error, 'prepareStackTrace', { value, writable: true, configurable: true });
  }
}

module.exports = {
  SourceMap,
  findSourceMap,
  getSourceMapsSupport: () => support,
  setSourceMapsSupport,
  enableEverywhere: (enabled) =>
    setSourceMapsSupport(enabled, { nodeModules: enabled, generatedCode: enabled }),
};
