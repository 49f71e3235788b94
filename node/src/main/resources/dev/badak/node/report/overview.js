// The opening of the report: the findings, and how the whole run divides.
'use strict';

const { document, report } = globalThis;
const { data, element, show, prose, time, count, place, activities, swatch, bar } = report;

const TROUBLES = ['blocked loop', 'megamorphic', 'deoptimised', 'not compiled'];
const duration = Object.values(data.activities).reduce((sum, part) => sum + part);

function quote(finding) {
  const { file, line } = finding.place;
  const click = () => report.open(finding.function, line);
  return element('button', { class: 'link quote', click },
    element('span', {}, place(finding.place)),
    element('span', {}, data.files[file]?.lines?.[line]?.trim()));
}

function card(finding) {
  const tone = TROUBLES.includes(finding.kind) ? 'trouble' : 'plain';
  return element('li', { class: `card finding ${tone}` },
    element('div', { class: 'amount' },
      element('strong', {}, time(finding.milliseconds)),
      element('span', {}, `${Math.round((100 * finding.milliseconds) / duration)}% of the run`),
      element('span', { class: 'tag' }, finding.kind)),
    element('div', {},
      element('h3', {}, prose(finding.title)),
      element('p', { class: 'soft' }, prose(finding.detail)),
      element('p', {}, prose(finding.advice)),
      finding.place && quote(finding)));
}

const spent = (activity) => data.activities[activity] ?? 0;

document.title = `Badak report: ${data.command}`;
show('command', data.command);
show('findings', data.findings.length > 0
  ? data.findings.map(card)
  : element('li', { class: 'card empty' }, 'Nothing took long enough to stand out.'));
show('summary',
  element('h3', {}, `The run took ${time(duration)}`),
  bar(activities.map(([key]) => [key, spent(key)]), duration),
  element('dl', {}, activities.map(([key, name]) =>
    [element('dt', {}, swatch(key), name), element('dd', {}, time(spent(key)))])));
show('counts',
  Object.entries(data.counts).map(([name, number]) =>
    element('span', {}, element('b', {}, count(number)), ` ${name}`)),
  data.omissions.map((omission) => element('span', {}, omission)));
