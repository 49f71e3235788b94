// How many colours a terminal shows, as far as the environment tells.
'use strict';

const { requireInteger } = require('binding/errors');
const process = require('process');

const [NONE, BASIC, EXTENDED, FULL] = [1, 4, 8, 24];

const FORCED = { __proto__: null, '': BASIC, 'true': BASIC, 1: BASIC, 2: EXTENDED, 3: FULL };
const FULL_SERVICES = ['CIRCLECI', 'GITEA_ACTIONS', 'GITHUB_ACTIONS'];
const EXTENDED_SERVICES = ['APPVEYOR', 'BUILDKITE', 'DRONE', 'GITLAB_CI', 'TRAVIS'];
const BASIC_TERMINALS = new RegExp(
  'ansi|color|linux|direct|^(con\\d*x\\d|rxvt|screen|xterm|vt100|vt220)|' +
    '^(eterm|cons25|console|cygwin|dtterm|gnome|hurd|jfbterm|konsole|kterm|mlterm|putty|st)$',
);

function depthInService(env) {
  if (FULL_SERVICES.some((name) => name in env)) return FULL;
  const isExtended = EXTENDED_SERVICES.some((name) => name in env) || env.CI_NAME === 'codeship';
  return isExtended ? EXTENDED : NONE;
}

function depthOfTerminal({ TERM = '', TERM_PROGRAM, TERM_PROGRAM_VERSION, COLORTERM }) {
  if (TERM_PROGRAM === 'iTerm.app') return parseInt(TERM_PROGRAM_VERSION) >= 3 ? FULL : EXTENDED;
  if (TERM_PROGRAM === 'HyperTerm' || TERM_PROGRAM === 'MacTerm') return FULL;
  if (TERM_PROGRAM === 'Apple_Terminal') return EXTENDED;
  const name = TERM.toLowerCase();
  if (COLORTERM === 'truecolor' || COLORTERM === '24bit') return FULL;
  if (/truecolor|^(mosh|rxvt-unicode-24bit|terminator|xterm-kitty)$/.test(name)) return FULL;
  if (name.startsWith('xterm-256')) return EXTENDED;
  return COLORTERM || BASIC_TERMINALS.test(name) ? BASIC : NONE;
}

/** In bits. */
function getColorDepth(env = process.env) {
  if (env.FORCE_COLOR !== undefined) return FORCED[env.FORCE_COLOR] ?? NONE;
  if (env.NODE_DISABLE_COLORS || env.NO_COLOR || env.TERM === 'dumb') return NONE;
  if (env.TMUX) return FULL;
  if ('TF_BUILD' in env && 'AGENT_NAME' in env) return BASIC;
  if ('CI' in env) return depthInService(env);
  if ('TEAMCITY_VERSION' in env) return parseFloat(env.TEAMCITY_VERSION) >= 9.1 ? BASIC : NONE;
  return depthOfTerminal(env);
}

function hasColors(count, env) {
  if (env === undefined && (count === undefined || (typeof count === 'object' && count !== null))) {
    return hasColors(16, count ?? process.env);
  }
  return requireInteger('count', count, 2) <= 2 ** getColorDepth(env);
}

module.exports = { getColorDepth, hasColors };
