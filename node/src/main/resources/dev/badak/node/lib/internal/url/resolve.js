// The legacy `url.resolve`: RFC 3986's resolution, but the base may itself be relative.
'use strict';

const PARTS = /^([a-z0-9.+-]+:)?(\/\/[^/?#]*)?([^?#]*)(\?[^#]*)?(#.*)?$/is;

function split(href) {
  const [, scheme = '', authority = '', path, query = '', fragment = ''] = PARTS.exec(href);
  return { scheme, authority, path, query, fragment };
}

const join = (url) => url.scheme + url.authority + url.path + url.query + url.fragment;

/** A path that starts nowhere keeps the steps that climb above its start. */
function withoutDots(path, mayClimb) {
  const root = path.startsWith('/') ? '/' : '';
  const segments = path.slice(root.length).split('/');
  const kept = [];
  for (const segment of segments) {
    if (segment === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (segment === '..' ? mayClimb && !root : segment !== '.') kept.push(segment);
  }
  if (/^\.\.?$/.test(segments.at(-1))) kept.push('');
  return root + kept.join('/');
}

/** A scheme that needs a host finds one in the first segment of its path. */
function inOtherScheme(target, slashed) {
  if (slashed.test(target.scheme) && target.scheme !== 'file:' && target.authority.length <= 2) {
    const [, host, path] = /^\/*([^/]*)(.*)$/s.exec(target.path);
    return join({ ...target, authority: `//${host}`, path });
  }
  return join(target);
}

function resolve(baseHref, targetHref, slashed) {
  const [base, target] = [split(baseHref), split(targetHref)];
  if (target.scheme && target.scheme !== base.scheme) return inOtherScheme(target, slashed);
  const result = { ...target, scheme: base.scheme };
  const isSameServer = target.authority.slice(2) === base.authority.replace(/^.*@/, '');
  if (!target.authority || isSameServer) result.authority = base.authority;
  if (!target.authority && target.path === '') {
    return join({ ...result, path: base.path, query: target.query || base.query });
  }
  // In `mailto:a@b`, what follows the scheme is a host, and is replaced rather than added to.
  const namesHost = target.scheme && !slashed.test(target.scheme);
  if (!target.authority && !target.path.startsWith('/') && !namesHost) {
    const directory = base.path.slice(0, base.path.lastIndexOf('/') + 1);
    result.path = (directory || (base.authority ? '/' : '')) + target.path;
  }
  result.path = withoutDots(result.path, base.scheme === '');
  return join(result);
}

module.exports = { resolve };
