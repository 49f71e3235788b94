// The runner's settings, as the command line gives them.
'use strict';

const errors = require('binding/errors');
const flags = require('binding/flags');

/** A pattern may be written as a literal, with flags. */
function toPattern(value, name) {
  if (value instanceof RegExp) return value;
  if (typeof value !== 'string') {
    throw errors.invalidType(name, 'of type string or an instance of RegExp', value);
  }
  const [, source = value, modifiers] = /^\/(.*)\/([a-z]*)$/s.exec(value) ?? [];
  try {
    return new RegExp(source, modifiers);
  } catch (error) {
    throw errors.invalidValue(name, value, `is an invalid regular expression. ${error.message}`);
  }
}

const toPatterns = (values, name) => [values ?? []].flat().map((value) => toPattern(value, name));

function numberFlag(name) {
  const text = flags[name].at(-1);
  return text === undefined ? undefined : Number(text) || undefined;
}

function shardFlag() {
  const text = flags['--test-shard'].at(-1);
  if (text === undefined) return undefined;
  const [, index, total] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!total)
    throw errors.invalidValue('--test-shard', text, 'must be in the form of <index>/<total>');
  return { index: Number(index), total: Number(total) };
}

/** They have the names of the options of run(). */
function optionsFromFlags() {
  return {
    concurrency: numberFlag('--test-concurrency') ?? true,
    forceExit: flags['--test-force-exit'],
    isolation: flags['--test-isolation'].at(-1),
    only: flags['--test-only'],
    shard: shardFlag(),
    testNamePatterns: flags['--test-name-pattern'],
    testSkipPatterns: flags['--test-skip-pattern'],
    timeout: numberFlag('--test-timeout'),
    updateSnapshots: flags['--test-update-snapshots'],
  };
}

/** What the tests of one process go by. */
function settingsOf(options) {
  return {
    forceExit: Boolean(options.forceExit),
    heedsOnly: true,
    namePatterns: toPatterns(options.testNamePatterns, 'options.testNamePatterns'),
    only: Boolean(options.only),
    skipPatterns: toPatterns(options.testSkipPatterns, 'options.testSkipPatterns'),
    timeout: options.timeout,
    updateSnapshots: Boolean(options.updateSnapshots),
  };
}

/** The flags that give another process the same settings. */
function flagsFor(settings) {
  return [
    settings.forceExit && '--test-force-exit',
    settings.only && '--test-only',
    settings.updateSnapshots && '--test-update-snapshots',
    Number.isFinite(settings.timeout) && `--test-timeout=${settings.timeout}`,
    ...settings.namePatterns.map((pattern) => `--test-name-pattern=${pattern}`),
    ...settings.skipPatterns.map((pattern) => `--test-skip-pattern=${pattern}`),
  ].filter(Boolean);
}

module.exports = { flagsFor, optionsFromFlags, settingsOf };
