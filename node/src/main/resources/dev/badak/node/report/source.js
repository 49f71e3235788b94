// A function's source: the time of each line, and its sites underlined by what happened there.
'use strict';

const { report } = globalThis;
const { data, element, prose, time } = report;

/** The gravest first. Notes of the first three kinds are open from the start. */
const KINDS = [
  'megamorphic', 'setback', 'dictionary', 'polymorphic', 'call', 'monomorphic',
];
const gravity = (note) => KINDS.indexOf(note.kind);
const isGrave = (note) => gravity(note) < 3;

function explanation(note) {
  const box = element('div', { class: `note ${note.kind}` },
    element('span', { class: 'tag' }, note.title),
    prose(note.text));
  if (note.shapes.length > 0) {
    const shapes = element('pre', {}, note.shapes.join('\n'));
    box.append(note.shapes.length > 2
      ? element('details', {}, element('summary', {}, 'Shapes that it met'), shapes)
      : shapes);
  }
  return box;
}

function group(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item)).push(item);
  }
  return groups;
}

/** The line's text, in which a click on a site shows or hides its notes in `below`. */
function withSites(text, notes, below) {
  const parts = [];
  let done = 0;
  const sites = group(notes.sort((a, b) => a.column - b.column), (note) => note.column - 1);
  for (const [start, atSite] of sites) {
    const word = /^(?:[\w$#]+|[^\w\s()]+|.)?/.exec(text.slice(start))[0];
    const boxes = atSite.sort((a, b) => gravity(a) - gravity(b)).map(explanation);
    const toggle = () => {
      const isOpen = boxes.every((box) => box.parentNode);
      boxes.forEach((box) => (isOpen ? box.remove() : below.append(box)));
    };
    below.append(...boxes.filter((box, index) => isGrave(atSite[index])));
    if (start >= done) {
      const title = [...new Set(atSite.map((note) => note.title))].join(', ');
      parts.push(text.slice(done, start),
        element('button', { class: `site ${atSite[0].kind}`, title, click: toggle }, word));
      done = start + word.length;
    }
  }
  return element('span', {}, parts, text.slice(done));
}

/** The listing of a function, with the `sought` line marked. */
report.source = (record, sought) => {
  const file = data.files[record.where.file];
  if (!file?.lines) {
    return element('p', { class: 'empty' }, 'Several texts have this name, so none is shown.');
  }
  const numbers = Object.keys(file.lines).map(Number)
    .filter((number) => number >= record.where.line && number <= record.lastLine);
  const most = Math.max(...numbers.map((number) => file.costs[number] ?? 0));
  const notes = group(file.notes, (note) => note.line);
  return element('div', { class: 'listing' }, numbers.map((number, index) => {
    const cost = file.costs[number];
    const below = element('div', {});
    return [
      index > 0 && numbers[index - 1] < number - 1 && element('div', { class: 'gap' }, '⋯'),
      element('div', { class: number === sought ? 'line sought' : 'line' },
        element('span', { class: 'cost', style: `--heat: ${cost ? (60 * cost) / most : 0}%` },
          cost && time(cost)),
        element('span', { class: 'number' }, String(number)),
        withSites(file.lines[number], notes.get(number) ?? [], below)),
      below,
    ];
  }));
};
