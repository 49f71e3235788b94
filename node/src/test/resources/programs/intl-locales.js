// Everyday dates, numbers, lists and sorts in ten locales.
'use strict';

const LOCALES = ['en-US', 'en-GB', 'de', 'fr', 'es', 'pt-BR', 'ru', 'ja', 'zh', 'ar'];
const date = new Date('2024-03-05T14:07:09.123Z');
const later = new Date('2024-03-09T09:30:00Z');
const words = 'zebra Äpfel apple Éclair eclair ñu nube ёж жук 東京 北京 あ ア بيت أب 10 9'.split(' ');
const inBerlin = (options) => ({ timeZone: 'Europe/Berlin', ...options });

// Spaces and direction marks that would otherwise be hard to tell apart.
const visible = (text) =>
  text.replace(/[\xa0\u2009\u200e\u200f\u202f\u061c]/g, (c) => `<${c.charCodeAt(0).toString(16)}>`);

function* dates(locale) {
  yield date.toLocaleString(locale, inBerlin());
  yield date.toLocaleDateString(locale, inBerlin());
  yield date.toLocaleTimeString(locale, inBerlin());
  for (const options of [
    { dateStyle: 'full', timeStyle: 'long' },
    { dateStyle: 'medium', timeStyle: 'short' },
    { weekday: 'short', year: 'numeric', month: 'long', day: 'numeric' },
    { year: '2-digit', month: '2-digit', day: '2-digit' },
    { era: 'short' },
    { hour: '2-digit', minute: '2-digit', hour12: true },
    { hour: 'numeric', minute: 'numeric', second: 'numeric', timeZoneName: 'short' },
    { hour: 'numeric', minute: 'numeric', hour12: false, timeZoneName: 'long' },
  ]) {
    yield date.toLocaleString(locale, inBerlin(options));
  }
  yield new Intl.DateTimeFormat(locale, inBerlin({ dateStyle: 'medium' })).formatRange(date, later);
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  yield `${relative.format(-1, 'day')} / ${relative.format(3, 'week')}`;
  yield new Intl.DurationFormat(locale, { style: 'long' }).format({ hours: 1, minutes: 45 });
}

function* numbers(locale) {
  yield [1234, -1234567.891, 12345678901234567890n].map((n) => n.toLocaleString(locale)).join(' / ');
  for (const options of [
    { style: 'currency', currency: 'USD' },
    { style: 'currency', currency: 'JPY', currencySign: 'accounting' },
    { style: 'currency', currency: 'EUR', currencyDisplay: 'name' },
    { style: 'percent', maximumFractionDigits: 1 },
    { style: 'unit', unit: 'kilometer-per-hour' },
    { notation: 'compact', compactDisplay: 'long' },
  ]) {
    yield (-98765.4321).toLocaleString(locale, options);
  }
}

function* text(locale) {
  yield new Intl.ListFormat(locale).format(['A', 'B', 'C']);
  yield new Intl.ListFormat(locale, { type: 'disjunction' }).format(['A', 'B']);
  yield new Intl.DisplayNames(locale, { type: 'language' }).of('nl-BE');
  yield words.toSorted((a, b) => a.localeCompare(b, locale)).join(' ');
  yield words.toSorted(new Intl.Collator(locale, { numeric: true }).compare).join(' ');
}

for (const locale of LOCALES) {
  const lines = [...dates(locale), ...numbers(locale), ...text(locale)];
  console.log([locale, ...lines.map(visible)].join('\n  '));
}
