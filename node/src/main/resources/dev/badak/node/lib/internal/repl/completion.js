// Completes variables, properties, commands and built-in modules. It runs no getter or proxy of the
// program's, so pressing Tab changes nothing.
'use strict';

const binding = require('binding/vm');
const { isProxy } = require('util/types');

const KEYWORDS = ('async await break case catch class const continue debugger default delete do ' +
  'else false finally for function if import instanceof let new null return switch this throw ' +
  'true try typeof var void while').split(' ');

const WORD = '[\\p{ID_Start}$_][\\p{ID_Continue}$]*';
const NAME = new RegExp(`^${WORD}$`, 'u');
const PATH = new RegExp(`(?<![\\p{ID_Continue}$.])((?:${WORD}\\??\\.)*)(${WORD})?$`, 'u');
const MODULE_REQUEST = /\b(?:require|import)\s*\(\s*['"`]([\w/:]*)$/;

function* chainOf(value) {
  let link = value == null ? null : Object(value);
  for (; link !== null && !isProxy(link); link = Object.getPrototypeOf(link)) yield link;
}

/** The elements of a long array are no names, and listing them is slow. */
const namesOf = (value) => [...chainOf(value)].flatMap((link) => binding.namedKeys(link));

function plainValue(holder, name) {
  for (const link of chainOf(holder)) {
    const descriptor = Object.getOwnPropertyDescriptor(link, name);
    if (descriptor) return descriptor.value;
  }
  return undefined;
}

function candidates(context, owners) {
  const { global, lexicals } = binding.scopeOf(context === globalThis ? undefined : context);
  if (owners.length === 0) {
    return [...Object.keys(lexicals), ...namesOf(context), ...namesOf(global), ...KEYWORDS];
  }
  const [first, ...rest] = owners;
  const root = first in lexicals ? lexicals[first] : plainValue(global, first);
  return namesOf(rest.reduce(plainValue, first === 'this' ? global : root));
}

const startingWith = (names, start) =>
  [...new Set(names)].filter((name) => name.startsWith(start)).sort();

/** The completions, and the end of the line that they complete. */
function complete(server, line) {
  const command = /^\s*\.(\w*)$/.exec(line)?.[1];
  if (command !== undefined) return [startingWith(Object.keys(server.commands), command), command];
  const request = MODULE_REQUEST.exec(line)?.[1];
  if (request !== undefined) {
    const names = require('module').builtinModules.filter((name) => !name.startsWith('_'));
    const withScheme = names.map((name) => name.replace(/^(node:)?/, 'node:'));
    return [startingWith([...names, ...withScheme], request), request];
  }
  const [typed, path, start = ''] = PATH.exec(line) ?? [];
  if (typed === undefined) return [[], line];
  const names = candidates(server.context, path.split(/\??\./).filter(Boolean));
  const matches = startingWith(names, start).filter((name) => NAME.test(name));
  return [matches.map((name) => path + name), typed];
}

module.exports = { complete };
