// Turns what a terminal sends into 'keypress' events.
'use strict';

const { StringDecoder } = require('string_decoder');

const ESCAPE = '\x1b';
const DEFAULT_ESCAPE_TIMEOUT = 500;

/** A control sequence, from after the escape character up to its last character. */
const SEQUENCE_BODY = /O\d?|\[\[?\d{0,3}(?:;\d*)?/y;
const NUMBERED_KEY = /^(\[\[?\d{1,3})(?:;(\d+))?([~^$])$/;
const LETTERED_KEY = /^(O|\[\[?)(?:(?:\d;)?(\d))?([A-Za-z])$/;

const NAMES_BY_LETTER = {
  __proto__: null, A: 'up', B: 'down', C: 'right', D: 'left', E: 'clear', F: 'end', H: 'home',
  P: 'f1', Q: 'f2', R: 'f3', S: 'f4',
};
const NAMES_BY_NUMBER = {
  __proto__: null, 1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown',
  7: 'home', 8: 'end', 11: 'f1', 12: 'f2', 13: 'f3', 14: 'f4', 15: 'f5', 17: 'f6', 18: 'f7',
  19: 'f8', 20: 'f9', 21: 'f10', 23: 'f11', 24: 'f12', 200: 'paste-start', 201: 'paste-end',
};
const NAMES_BY_CHARACTER = {
  '__proto__': null, '\r': 'return', '\n': 'enter', '\t': 'tab', '\b': 'backspace',
  '\x7f': 'backspace', '\x1b': 'escape', ' ': 'space',
};

const streamsWithKeys = new WeakSet();

function describeSequence(key, body) {
  const numbered = NUMBERED_KEY.exec(body);
  const [, start = body, modifiers = 1, last = ''] = numbered ?? LETTERED_KEY.exec(body) ?? [];
  key.code = start + last;
  key.shift = ((modifiers - 1) & 1) !== 0;
  key.meta = ((modifiers - 1) & 10) !== 0;
  key.ctrl = ((modifiers - 1) & 4) !== 0;
  if (numbered) {
    key.name = NAMES_BY_NUMBER[start.replaceAll('[', '')];
    // rxvt tells of a modifier by the last character, here and with the lower-case letters.
    key.shift ||= last === '$';
    key.ctrl ||= last === '^';
  } else if (start === '[[') {
    if (last >= 'A' && last <= 'E') key.name = `f${last.charCodeAt(0) - 64}`;
  } else if (last >= 'a' && last <= 'e') {
    key.name = NAMES_BY_LETTER[last.toUpperCase()];
    key[start === 'O' ? 'ctrl' : 'shift'] = true;
  } else if (key.code === '[Z') {
    key.name = 'tab';
    key.shift = true;
  } else {
    key.name = NAMES_BY_LETTER[last];
  }
  key.name ??= 'undefined';
}

function describeCharacter(key, character, isEscaped) {
  key.meta = isEscaped;
  key.name = character === '' ? 'escape' : NAMES_BY_CHARACTER[character];
  if (key.name !== undefined) return;
  if (character <= '\x1a' && !isEscaped) {
    key.name = String.fromCharCode(character.charCodeAt(0) + 96);
    key.ctrl = true;
  } else if (/[0-9A-Za-z]/.test(character)) {
    key.name = character.toLowerCase();
    key.shift = key.name !== character;
  }
}

/** The key that starts at `start`, or null if the text ends first and more may come. */
function keyAt(text, start, isFinal) {
  let end = start;
  while (text[end] === ESCAPE && end - start < 2) end++;
  const isEscaped = end > start;
  SEQUENCE_BODY.lastIndex = end;
  const body = isEscaped ? SEQUENCE_BODY.exec(text)?.[0] ?? '' : '';
  end += body.length;
  if (end === text.length && !isFinal) return null;
  const last = end === text.length ? '' : String.fromCodePoint(text.codePointAt(end));
  const sequence = text.slice(start, end) + last;
  const key = { sequence, name: undefined, ctrl: false, meta: false, shift: false };
  if (body === '') describeCharacter(key, last, isEscaped);
  else describeSequence(key, body + last);
  return key;
}

/** `reader` is an optional Interface, which is told whether a key was typed or pasted. */
function emitKeypressEvents(stream, reader = {}) {
  if (streamsWithKeys.has(stream)) return;
  streamsWithKeys.add(stream);
  const decoder = new StringDecoder('utf8');
  let unfinished = '';
  let timer;

  function emitKeys(text, isFinal) {
    unfinished = '';
    for (let at = 0; at < text.length;) {
      const key = keyAt(text, at, isFinal);
      if (key === null) {
        unfinished = text.slice(at);
        break;
      }
      at += key.sequence.length;
      // A tab in the middle of pasted text is only a tab.
      reader.isCompletionEnabled = at === text.length;
      stream.emit('keypress', key.sequence[0] === ESCAPE ? undefined : key.sequence, key);
    }
    reader.isCompletionEnabled = true;
  }

  function onData(chunk) {
    if (stream.listenerCount('keypress') === 0) {
      stream.removeListener('data', onData);
      stream.on('newListener', onNewListener);
      return;
    }
    const text = decoder.write(chunk);
    if (text === '') return;
    clearTimeout(timer);
    reader._sawKeyPress = text.length === (text.codePointAt(0) > 0xffff ? 2 : 1);
    emitKeys(unfinished + text, false);
    // Only time tells the Escape key from the start of a sequence.
    if (unfinished.endsWith(ESCAPE)) {
      const delay = reader.escapeCodeTimeout ?? DEFAULT_ESCAPE_TIMEOUT;
      timer = setTimeout(() => emitKeys(unfinished, true), delay);
    }
  }

  function onNewListener(name) {
    if (name !== 'keypress') return;
    stream.on('data', onData);
    stream.removeListener('newListener', onNewListener);
  }

  if (stream.listenerCount('keypress') > 0) stream.on('data', onData);
  else stream.on('newListener', onNewListener);
}

module.exports = { emitKeypressEvents };
