// JUnit's XML. A test that has subtests is a <testsuite>, and any other is a <testcase>.
'use strict';

const { hostname } = require('os');
const { inspect } = require('util');

const ENTITIES = { '&': '&amp;', '<': '&lt;', '"': '&quot;', '\n': '&#10;' };

/** XML cannot hold control characters, such as those that begin a colour. */
const printable = (text) => `${text}`.replace(/[\0-\x08\v\f\x0e-\x1f]/g, '');
const escape = (text, special) => printable(text).replace(special, (c) => ENTITIES[c]);

function element(depth, tag, attributes, contents) {
  const indent = '\t'.repeat(depth);
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${escape(value, /[&<"\n]/g)}"`);
  const start = `${indent}<${tag}${pairs.join('')}`;
  return contents ? `${start}>\n${contents}${indent}</${tag}>\n` : `${start}/>\n`;
}

const newLevel = () => ({ xml: '', tests: 0, failures: 0, skipped: 0 });

class Format {
  header = '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n';

  /** What has been written inside each test that has started and not ended. */
  #levels = [newLevel()];

  next({ type, data }) {
    if (type === 'test:start') {
      this.#levels.push(newLevel());
    } else if (type === 'test:pass' || type === 'test:fail') {
      this.#addResult(data, this.#levels.pop());
    } else if (type === 'test:diagnostic') {
      const comment = printable(data.message).replaceAll('--', '&#45;&#45;');
      this.#levels.at(-1).xml += `${'\t'.repeat(this.#levels.length)}<!-- ${comment} -->\n`;
    }
    return '';
  }

  #addResult(data, inside) {
    const { name, classname = 'test', details, file, skip, todo } = data;
    const { error } = details;
    const depth = this.#levels.length;
    const level = this.#levels.at(-1);
    const time = (details.duration_ms / 1000).toFixed(6);
    level.tests++;
    if (skip || todo) level.skipped++;
    if (error) level.failures++;
    if (inside.tests > 0) {
      const { xml, ...counts } = inside;
      const origin = { timestamp: new Date().toISOString(), hostname: hostname() };
      const attributes = { name, time, disabled: 0, errors: 0, ...counts, ...origin };
      level.xml += element(depth, 'testsuite', attributes, xml);
      return;
    }
    let contents = '';
    if (skip || todo) {
      contents += element(depth + 1, 'skipped', {
        type: skip ? 'skipped' : 'todo',
        message: skip || todo,
      });
    }
    if (error) {
      const attributes = { type: error.failureType, message: error.message };
      contents += element(depth + 1, 'failure', attributes, `${escape(inspect(error), /[&<]/g)}\n`);
    }
    const attributes = { name, time, classname, file, failure: error?.message };
    level.xml += element(depth, 'testcase', attributes, contents);
  }

  end() {
    return `${this.#levels[0].xml}</testsuites>\n`;
  }
}

module.exports = { Format };
