// `FormData`: a list of names, each with a string or a file.
'use strict';

const { File, isBlob } = require('internal/blob');
const { defineIteration, requireCount } = require('internal/fetch/arguments');
const { brand, defineInterface } = require('internal/web/interface');

const forms = brand('FormData');

const toText = (value) => `${value}`.toWellFormed();

function toEntry(method, count, name, value, filename) {
  requireCount(`FormData.${method}`, count, 2);
  if (!isBlob(value)) {
    if (filename === undefined) return [toText(name), toText(value)];
    throw new TypeError(`FormData.${method}: a value with a file name must be a Blob.`);
  }
  if (value instanceof File && filename === undefined) return [toText(name), value];
  const { type, lastModified } = value;
  const file =
    new File([value], filename === undefined ? 'blob' : filename, { type, lastModified });
  return [toText(name), file];
}

function valuesOf(form, method, count, name) {
  const { entries } = forms.of(form);
  requireCount(`FormData.${method}`, count, 1);
  const wanted = toText(name);
  return entries.filter((entry) => entry[0] === wanted).map((entry) => entry[1]);
}

class FormData {
  constructor(element = undefined) {
    if (element !== undefined) throw new TypeError('FormData constructor: it takes no argument.');
    forms.attach(this, { entries: [] });
  }

  append(name, value, filename = undefined) {
    forms.of(this).entries.push(toEntry('append', arguments.length, name, value, filename));
  }

  delete(name) {
    const form = forms.of(this);
    requireCount('FormData.delete', arguments.length, 1);
    const unwanted = toText(name);
    form.entries = form.entries.filter((entry) => entry[0] !== unwanted);
  }

  get(name) {
    return valuesOf(this, 'get', arguments.length, name)[0] ?? null;
  }

  getAll(name) {
    return valuesOf(this, 'getAll', arguments.length, name);
  }

  has(name) {
    return valuesOf(this, 'has', arguments.length, name).length > 0;
  }

  set(name, value, filename = undefined) {
    const form = forms.of(this);
    const added = toEntry('set', arguments.length, name, value, filename);
    const first = form.entries.findIndex((entry) => entry[0] === added[0]);
    form.entries = form.entries.filter((entry) => entry[0] !== added[0]);
    form.entries.splice(first < 0 ? form.entries.length : first, 0, added);
  }
}
defineIteration(FormData, (form) => forms.of(form).entries);
defineInterface(FormData, (form) => {
  const groups = Map.groupBy(forms.of(form).entries, (entry) => entry[0]);
  return Object.fromEntries(Array.from(groups, ([name, entries]) =>
    [name, entries.length === 1 ? entries[0][1] : entries.map((entry) => entry[1])]));
});

/** The pairs of a form, or undefined for any other value. */
function entriesOf(value) {
  return forms.find(value)?.entries;
}

module.exports = { FormData, entriesOf };
