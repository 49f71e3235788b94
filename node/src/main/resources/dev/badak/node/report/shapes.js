// The tree of hidden classes. A run of shapes without a fork is one row, and rows are made only
// when their parent is opened.
'use strict';

const { report } = globalThis;
const { data, element, show, count, place } = report;

const PAGE = 40;
const SHOWN_FIELDS = 6;

const top = { children: [], size: 0, ends: 0 };
const byId = new Map(
  data.shapes.map((shape) => [shape.id, { ...shape, children: [], size: 1, ends: 0 }]));
for (const shape of [...byId.values()].reverse()) {
  const parent = byId.get(shape.parent) ?? top;
  parent.children.push(shape);
  parent.size += shape.size;
  parent.ends += shape.ends || 1;
  shape.isOwn ||= shape.where && !shape.where.file.startsWith('node:');
  parent.isOwn ||= shape.isOwn;
}

function label(shape) {
  const title = `#${shape.id}${shape.where ? `, made at ${place(shape.where)}` : ''}`;
  return element(shape.parent ? 'code' : 'b', { title }, shape.label.replace(/: reference\b/g, ''));
}

function row(first, isOpen) {
  const run = [first];
  while (run.at(-1).children.length === 1 && !run.at(-1).fate) run.push(run.at(-1).children[0]);
  const last = run.at(-1);
  const text = [
    run.slice(0, SHOWN_FIELDS).map((shape, index) => [index > 0 && ' → ', label(shape)]),
    run.length > SHOWN_FIELDS && ` → ${count(run.length - SHOWN_FIELDS)} more`,
    element('span', { class: 'soft' }, `#${last.id}`,
      last.where && ` · ${place(last.where)}`,
      last.size > 1 && ` · ${count(last.size - 1)} below`),
    last.fate && element('span', { class: 'fate' }, last.fate),
  ];
  if (last.children.length === 0) return element('div', { class: 'leaf' }, text);
  const details = element('details', {}, element('summary', {}, text));
  details.addEventListener('toggle', () => details.append(branches(last)), { once: true });
  details.open = isOpen;
  return details;
}

/** The program's own come before the runtime's, and the bushiest first. */
function branches(parent) {
  const rest = parent.children
    .sort((a, b) => !a.isOwn - !b.isOwn || b.ends - a.ends || a.id - b.id);
  const list = element('div', { class: parent === top ? '' : 'branches' });
  const more = element('button', { class: 'link leaf', click: () => addPage() });
  function addPage() {
    const opensFirst = parent === top && list.childElementCount === 0;
    rest.splice(0, PAGE).forEach((shape, index) => list.append(row(shape, opensFirst && !index)));
    more.textContent = `Show more of the other ${count(rest.length)}`;
    if (rest.length > 0) list.append(more);
    else more.remove();
  }
  addPage();
  return list;
}

show('tree', top.size > 0 ? branches(top) : element('p', { class: 'soft' }, 'None was made.'));
