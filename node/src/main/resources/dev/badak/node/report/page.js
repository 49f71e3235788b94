// What the report's scripts share: its data, and ways to show it. Whatever came from the program
// only ever enters the page as a text node.
'use strict';

const { document } = globalThis;
const data = JSON.parse(document.getElementById('data').textContent);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child) node.append(child);
  }
  return node;
}

/** An attribute that is a function is a listener. Children may be nested lists, or absent. */
function element(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function drawing(tag, attributes, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Replaces what the element with this id holds. */
function show(id, ...children) {
  const node = document.getElementById(id);
  node.replaceChildren();
  return fill(node, {}, children);
}

/** A sentence in which backticks mark code. */
function prose(text) {
  return text
    .replace(/^./, (first) => first.toUpperCase())
    .split('`')
    .map((part, index) => (index % 2 ? element('code', {}, part) : part));
}

function time(milliseconds) {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(2)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 && milliseconds > 0 ? 1 : 0)} ms`;
}

const count = (number) => number.toLocaleString('en');
const place = ({ file, line }) =>
  `${file.startsWith('node:') ? file : file.split('/').at(-1)}:${line}`;

const activities = [
  ['COMPILED', 'Compiled code'],
  ['INTERPRETED', 'Interpreter'],
  ['PARSING', 'Parsing'],
  ['RUNTIME', 'Runtime'],
  ['COLLECTING', 'Collecting garbage'],
  ['IDLE', 'Waiting'],
];

const swatch = (tone) => element('span', { class: `swatch ${tone}` });

/** A bar of `[tone, amount]` parts, which is full when they add up to `whole`. */
function bar(parts, whole) {
  const part = ([tone, amount]) =>
    element('span', { class: tone, style: `width: ${(100 * amount) / whole}%` });
  return element('div', { class: 'bar' }, parts.map(part));
}

globalThis.report = {
  data, element, drawing, show, prose, time, count, place, activities, swatch, bar,
};
