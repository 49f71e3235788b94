// The entries that `performance` keeps, and the observers that hear of new ones.
'use strict';

const { select } = require('internal/perf/entry');
const { requireArguments } = require('internal/web/interface');

const kept = { __proto__: null, mark: [], measure: [], resource: [] };

/** The time of the latest mark of each name. */
const markTimes = new Map();

/** Functions that take each new entry. */
const listeners = new Set();

function announce(entry) {
  for (const listener of listeners) listener(entry);
}

function record(entry) {
  announce(entry);
  kept[entry.entryType].push(entry);
  return entry;
}

function clear(type, name) {
  const text = name === undefined ? undefined : `${name}`;
  kept[type] = text === undefined ? [] : kept[type].filter((entry) => entry.name !== text);
}

/** The three ways to search the list that `listOf` gives for a receiver. */
function searchesOf(listOf) {
  return {
    getEntries() {
      return select(listOf(this));
    },

    getEntriesByName(name, type = undefined) {
      requireArguments(arguments.length, 'name');
      return select(listOf(this), `${name}`, type === undefined ? type : `${type}`);
    },

    getEntriesByType(type) {
      requireArguments(arguments.length, 'type');
      return select(listOf(this), undefined, `${type}`);
    },
  };
}

module.exports = {
  announce,
  kept,
  listeners,
  markTimes,
  record,
  searchesOf,
  ...searchesOf(() => Object.values(kept).flat()),

  clearMarks(name = undefined) {
    clear('mark', name);
    if (name === undefined) markTimes.clear();
    else markTimes.delete(`${name}`);
  },

  clearMeasures(name = undefined) {
    clear('measure', name);
  },

  clearResourceTimings(name = undefined) {
    clear('resource', name);
  },
};
