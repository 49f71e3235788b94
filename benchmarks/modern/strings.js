// Renders invoices as HTML, CSV and wrapped text: templates, tags, +=, join, padding and escaping.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const GOODS = ['nuts & bolts', '12" pipe', 'café table', 'wire, thin', '<b> stencil', 'rope'];
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const escapeHtml = (value) => String(value).replace(/[&<>"]/g, (found) => ENTITIES[found]);
const money = (cents) => `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
const titleCase = (text) =>
  text
    .split(' ')
    .map((word) => word[0].toUpperCase() + word.slice(1))
    .join(' ');

function html(parts, ...values) {
  let text = parts[0];
  for (let i = 0; i < values.length; i++) text += escapeHtml(values[i]) + parts[i + 1];
  return text;
}

function toHtml(invoice) {
  let page = html`<h1>Invoice ${invoice.number}</h1>\n<table>\n`;
  for (const line of invoice.lines) {
    page += html`<tr><td>${titleCase(line.name)}</td><td>${line.count}</td>`;
    page += `<td class="${line.cents > 5000 ? 'high' : 'low'}">${money(line.cents)}</td></tr>\n`;
  }
  return page + '</table>\n';
}

function toCsv(invoice) {
  const quote = (field) =>
    field.includes(',') || field.includes('"') ? `"${field.replaceAll('"', '""')}"` : field;
  return invoice.lines
    .map((line) => [invoice.number, quote(line.name), line.count, money(line.cents)].join(','))
    .join('\r\n');
}

function toLetter(invoice, width) {
  const items = invoice.lines.map((line) => `${line.count} of ${line.name}`).join('; ');
  let rest = `We have sent you ${items}. Please quote ${invoice.number} when you pay.`;
  let letter = '-'.repeat(width + 1) + '\n';
  while (rest.length > width) {
    const end = rest.lastIndexOf(' ', width);
    letter += rest.slice(0, end).padEnd(width) + '|\n';
    rest = rest.slice(end).trimStart();
  }
  return letter + rest;
}

function checksum(text, hash) {
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

globalThis.run = function () {
  seed = 1;
  let hash = 0;
  let size = 0;
  for (let i = 0; i < 1400; i++) {
    const invoice = {
      number: `INV-${random(1 << 24).toString(16).toUpperCase().padStart(6, '0')}`,
      lines: Array.from({ length: 5 + random(15) }, () => ({
        name: GOODS[random(GOODS.length)],
        count: 1 + random(40),
        cents: random(10000),
      })),
    };
    const text = toHtml(invoice) + toCsv(invoice) + toLetter(invoice, 60);
    hash = checksum(text, hash);
    size += text.length;
  }
  const result = `${size} ${hash}`;
  if (result !== '2161223 1761360797') throw new Error(`wrong result: ${result}`);
};
