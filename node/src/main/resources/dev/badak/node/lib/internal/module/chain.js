// Runs the resolve hooks or the load hooks, newest first. Each is given a function that calls the
// next, and the last of those is the loader's own step.
'use strict';

const { error, invalidType, invalidValue, requireObject, typeError } = require('binding/errors');

const STEPS = {
  resolve: { next: 'nextResolve', subject: 'specifier', check: checkResolved },
  load: { next: 'nextLoad', subject: 'url', check: checkLoaded },
};

const isUrl = (value) => typeof value === 'string' && URL.canParse(value);
const isBytes = (value) =>
  ArrayBuffer.isView(value) || require('util/types').isAnyArrayBuffer(value);

function badProperty(expected, name, label, value) {
  const message = `Expected ${expected} to be returned for the "${name}" from ${label} but got ` +
    `${require('util').inspect(value)}.`;
  return typeError('ERR_INVALID_RETURN_PROPERTY_VALUE', message);
}

function checkResolved({ url, importAttributes }, label) {
  if (!isUrl(url)) throw badProperty('a URL string', 'url', label, url);
  if (importAttributes != null && typeof importAttributes !== 'object') {
    throw badProperty('an object', 'importAttributes', label, importAttributes);
  }
}

function checkLoaded({ format, source }, label, isForRequire) {
  const needsSource =
    format !== 'builtin' && format !== 'addon' && (isForRequire || format !== 'commonjs');
  if (typeof source !== 'string' && (source == null ? needsSource : !isBytes(source))) {
    throw badProperty('a string, an ArrayBuffer, or a TypedArray', 'source', label, source);
  }
}

function checkResult(step, result, label, isForRequire) {
  if (typeof result !== 'object' || result === null) {
    const message = `Expected an object to be returned from ${label} but got ${String(result)}.`;
    throw typeError('ERR_INVALID_RETURN_VALUE', message);
  }
  if (result.format != null && typeof result.format !== 'string') {
    throw badProperty('a string', 'format', label, result.format);
  }
  STEPS[step].check(result, label, isForRequire);
}

function checkArguments(step, subject, context, label) {
  const name = `${label} ${STEPS[step].subject}`;
  if (typeof subject !== 'string') throw invalidType(name, 'of type string', subject);
  if (step === 'load' && !isUrl(subject)) {
    throw invalidValue(name, subject, 'should be a URL string');
  }
  if (context !== undefined) requireObject(`${label} context`, context);
}

/** `isAsync` says whether the hooks may return promises, in which case the result is one. */
function runChain({ hooks, step, isAsync, isForRequire, fallback }, subject, context) {
  const links = hooks.filter((hook) => hook[step]);
  let isComplete = false;

  function call(index, current) {
    if (index < 0) {
      isComplete = true;
      return fallback(current, context);
    }
    const hook = links[index];
    const label =
      isAsync ? `${hook.name} '${step}' hook's ${STEPS[step].next}()` : `the "${step}" hook`;
    const proceed = (given, changes) => {
      checkArguments(step, given, changes, label);
      if (changes !== context) Object.assign(context, changes);
      return call(index - 1, given);
    };
    const next = isAsync ? async (given, changes) => proceed(given, changes) : proceed;
    Object.defineProperty(next, 'name', { value: STEPS[step].next });
    const accept = (result) => {
      checkResult(step, result, label, isForRequire);
      isComplete ||= result.shortCircuit === true;
      if (!isComplete && !isAsync) {
        throw badProperty('true', 'shortCircuit', label, result.shortCircuit);
      }
      if (!isComplete) {
        throw error('ERR_LOADER_CHAIN_INCOMPLETE',
          `${label} was never called, and its result lacks "shortCircuit: true".`);
      }
      return result;
    };
    const result = Reflect.apply(hook[step], undefined, [current, context, next]);
    return isAsync ? Promise.resolve(result).then(accept) : accept(result);
  }

  return call(links.length - 1, subject);
}

module.exports = { runChain };
