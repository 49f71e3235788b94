// Whether a stream should be given colours, and `util.styleText`.
'use strict';

const errors = require('binding/errors');
const { inspect } = require('binding/inspect');

function wantsColors(stream) {
  const forced = process.env.FORCE_COLOR;
  if (forced !== undefined) return ['', '1', '2', '3', 'true'].includes(forced);
  return Boolean(stream?.isTTY) &&
    (typeof stream.getColorDepth !== 'function' || stream.getColorDepth() > 2);
}

function isStream(value) {
  return ['write', 'pipe', 'getWriter', 'getReader'].some((m) => typeof value?.[m] === 'function');
}

function codesOf(style) {
  if (typeof style === 'string' && /^#([0-9a-f]{3}){1,2}$/i.test(style)) {
    const digits = style.length === 4 ? style.replace(/\w/g, '$&$&') : style;
    return [`38;2;${digits.match(/\w\w/g).map((pair) => parseInt(pair, 16)).join(';')}`, 39];
  }
  if (typeof style === 'string' && inspect.colors[style]) return inspect.colors[style];
  const names = Object.keys(inspect.colors).map((name) => `'${name}'`).join(', ');
  throw errors.invalidValue('format', style, `must be one of: ${names}`);
}

/** Where a nested style ends, this one starts again. Bold and dim add up, so must end first. */
function resume(text, [on, off]) {
  const end = `\x1b[${off}m`;
  const again = `${on === 1 || on === 2 ? end : ''}\x1b[${on}m`;
  return text.replaceAll(end, (_, at) => (at + end.length < text.length ? again : end));
}

function styleText(format, text, options = {}) {
  errors.requireString('text', text);
  const { validateStream = true, stream } = errors.requireObject('options', options);
  const isChecked = errors.requireBoolean('options.validateStream', validateStream);
  if (isChecked && stream !== undefined && !isStream(stream)) {
    const expected = 'an instance of ReadableStream, WritableStream, or Stream';
    throw errors.invalidType('stream', expected, stream);
  }
  const styles = [format].flat().filter((style) => style !== 'none').map(codesOf);
  if (isChecked && !wantsColors(stream ?? process.stdout)) return text;
  return styles.reduceRight(
    (inner, [on, off]) => `\x1b[${on}m${inner}\x1b[${off}m`, styles.reduce(resume, text));
}

module.exports = { styleText, wantsColors };
