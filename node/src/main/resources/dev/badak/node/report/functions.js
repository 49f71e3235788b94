// The table of functions, and the chosen one's history, source, graphs and bytecode.
'use strict';

const { document, report } = globalThis;
const { data, element, show, prose, time, place, bar, swatch } = report;

const records = [...data.functions].sort((a, b) => b.own - a.own);
const rows = new Map();
const nameOf = ({ where }) =>
  where.function || (where.line === 1 && where.column === 1 ? '(top level)' : '(anonymous)');

function pane(title, ...contents) {
  return element('div', { class: 'pane' }, element('div', { class: 'title' }, title), contents);
}

/** A menu that starts at its last choice, and calls `choose` with an index, now and at a change. */
function menu(label, choices, choose) {
  const change = ({ target }) => choose(target.selectedIndex);
  const select = element('select', { 'aria-label': label, change },
    choices.map((choice) => element('option', {}, choice)));
  select.selectedIndex = choices.length - 1;
  choose(select.selectedIndex);
  return select;
}

function graphPane(record, { stages }) {
  const title = element('b', {}, 'Graph');
  if (stages.length === 0) {
    const flag = `--trace-filter=${record.where.function || '"<anonymous>"'}`;
    return pane(title, element('p', { class: 'empty' },
      'Only some graphs are kept. For this one, run again with ', element('code', {}, flag), '.'));
  }
  const listing = element('pre', { class: 'listing' });
  const names = stages.map((stage) => `after ${stage.name}${stage.text ? '' : ' (no change)'}`);
  const choose = (index) => {
    const { text } = stages.slice(0, index + 1).findLast((stage) => stage.text);
    listing.textContent = text.replace(/\([^(\n]*\/(?=[^/\n]*:\d+:\d+\)$)/gm, '(');
  };
  return pane([title, menu('Pass', names, choose)], listing);
}

function historyOf(record) {
  return element('ol', { class: 'history' }, record.history.map((step) =>
    element('li', { class: step.isSetback ? 'setback' : 'progress' },
      element('time', {}, time(step.time)),
      element('span', {},
        element('b', {}, prose(step.title)),
        step.isSetback && ` at ${place(step.place)}`,
        '. ',
        prose(step.explanation)))));
}

function sourcePane(record, line) {
  const key = [['monomorphic', 'one shape'], ['polymorphic', 'a few'], ['megamorphic', 'too many'],
    ['setback', 'deoptimised']];
  const legend = key.map(([tone, name]) => element('span', { class: 'soft' }, swatch(tone), name));
  return pane([element('b', {}, 'Source'), legend], report.source(record, line));
}

function choose(record, line) {
  rows.forEach((row, other) => row.classList.toggle('chosen', other === record));
  const source = sourcePane(record, line);
  const panes = element('div', { class: 'panes' }, source);
  const caveat = element('span', { class: 'soft' }, 'with the profiler’s stores');
  const showVersion = (index) => {
    const version = record.versions[index];
    const bytecode = element('pre', { class: 'listing' }, version.bytecode);
    panes.replaceChildren(source, graphPane(record, version),
      pane([element('b', {}, 'JVM bytecode'), caveat], bytecode));
  };
  show('function',
    element('div', { class: 'heading' },
      element('h3', {}, nameOf(record)),
      element('span', { class: 'soft' }, `${record.where.file}:${record.where.line}`),
      record.versions.length > 0 &&
        menu('Compilation', record.versions.map((version) => version.title), showVersion)),
    record.history.length > 0 && historyOf(record),
    panes);
  const sought = source.querySelector('.sought');
  if (sought) sought.parentNode.scrollTop = sought.offsetTop - 120;
}

function rowOf(record) {
  const cell = (content) => element('td', {}, content);
  const { own, interpreted } = record;
  const tiers = [['COMPILED', own - interpreted], ['INTERPRETED', interpreted]];
  const row = element('tr', { click: () => choose(record) },
    cell(element('button', { class: 'link' }, nameOf(record))),
    element('td', { class: 'soft', title: record.where.file }, place(record.where)),
    cell(bar(tiers, records[0].own || 1)),
    [record.own, record.total].map((amount) => cell(amount > 0 && time(amount))),
    [record.compilations, record.setbacks].map((number) => cell(number > 0 && String(number))));
  rows.set(record, row);
  return row;
}

/** Brings a function into view, if it is listed. */
report.open = (id, line) => {
  const record = records.find((candidate) => candidate.id === id);
  if (record) {
    choose(record, line);
    document.getElementById('function').scrollIntoView();
  }
};

const headings = ['Function', 'Where', 'Tiers', 'Own time', 'With callees', 'Compiled', 'Setbacks'];
show('table', element('table', {},
  element('thead', {}, element('tr', {}, headings.map((heading) => element('th', {}, heading)))),
  element('tbody', {}, records.map(rowOf))));

document.getElementById('search').addEventListener('input', ({ target }) => {
  rows.forEach((row, record) => {
    const text = `${nameOf(record)} ${record.where.file}`;
    row.hidden = !text.toLowerCase().includes(target.value.toLowerCase());
  });
});

const first = data.findings.find((finding) => finding.place);
const opening = records.find((record) => record.id === first?.function) ??
  records.find((record) => record.versions.length > 0) ?? records[0];
if (opening) choose(opening, first?.place.line);
else show('function', element('p', { class: 'empty' }, 'No JavaScript ran.'));
