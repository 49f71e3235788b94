// The fuzz targets that are reached from JavaScript. Each says whether its input is valid, and
// checks that what it parsed can be written and read back. An input's lines are its parts.
'use strict';

const legacyUrl = process.getBuiltinModule('url');

/** Undefined if the parser refuses, which it must do with an error of this class. */
function attempt(Refusal, parse) {
  try {
    return parse();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function same(first, second) {
  if (!Object.is(first, second)) throw new Error(`${first} became ${second}`);
}

const TEMPORAL = [
  'Duration', 'Instant', 'PlainDate', 'PlainDateTime', 'PlainMonthDay', 'PlainTime',
  'PlainYearMonth', 'ZonedDateTime',
];

const TARGETS = {
  /** A pattern, its flags and a subject. */
  regex(text) {
    const [source, flags = '', subject = ''] = text.split('\n');
    const regexp = attempt(SyntaxError, () => new RegExp(source, flags));
    if (regexp === undefined) return false;
    const copy = new RegExp(regexp.source, regexp.flags);
    const marked = (pattern) => attempt(RangeError, () => subject.replace(pattern, '[$&|$1]'));
    same(marked(regexp), marked(copy));
    return true;
  },

  json(text) {
    const value = attempt(SyntaxError, () => JSON.parse(text));
    if (value === undefined) return false;
    const written = JSON.stringify(value);
    same(written, JSON.stringify(JSON.parse(written)));
    same(written, JSON.stringify(JSON.parse(text, (key, revived) => revived)));
    return true;
  },

  date(text) {
    const time = Date.parse(text);
    if (!Number.isNaN(time)) same(time, Date.parse(new Date(time).toISOString()));
    const values = TEMPORAL.flatMap((name) => attempt(RangeError, () => Temporal[name].from(text)) ?? []);
    for (const value of values) same(`${value}`, `${value.constructor.from(`${value}`)}`);
    attempt(RangeError, () => new Temporal.Instant(0n).toZonedDateTimeISO(text).withCalendar(text));
    return !Number.isNaN(time) || values.length > 0;
  },

  /** A URL, a base, and a text for each setter. */
  url(text) {
    const [input, base, edit] = text.split('\n');
    attempt(Error, () => legacyUrl.format(legacyUrl.parse(input, true)));
    const url = URL.parse(input, base || undefined);
    if (url === null) return false;
    same(url.href, new URL(url.href).href);
    same(`${url.searchParams}`, `${new URLSearchParams(`${url.searchParams}`)}`);
    legacyUrl.domainToUnicode(url.hostname);
    for (const part of edit ? ['protocol', 'username', 'host', 'port', 'pathname', 'hash'] : []) {
      url[part] = edit;
    }
    return true;
  },
};

/** A boolean, or the text of what went wrong. */
function check(name, text) {
  try {
    return TARGETS[name](text);
  } catch (error) {
    return error.stack;
  }
}
