// A task board kept as immutable state with undo: object, array and call spread, rest parameters.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const NEW_CARD = { title: '', points: 1, done: false, tags: [] };
const replaced = (list, index, item) => [...list.slice(0, index), item, ...list.slice(index + 1)];
const without = (list, index) => [...list.slice(0, index), ...list.slice(index + 1)];

function withCards(board, index, change) {
  const column = board.columns[index];
  const changed = { ...column, cards: change(column.cards) };
  const columns = replaced(board.columns, index, changed);
  return { ...board, revision: board.revision + 1, columns };
}

const withCard = (board, column, index, change) =>
  withCards(board, column, (cards) =>
    index < cards.length ? replaced(cards, index, change(cards[index])) : cards,
  );

const ACTIONS = {
  add: (board, column, fields) =>
    withCards(board, column, (cards) => [{ ...NEW_CARD, ...fields }, ...cards.slice(0, 15)]),
  edit: (board, column, index, fields) =>
    withCard(board, column, index, (card) => ({ ...card, ...fields })),
  tag: (board, column, index, ...tags) =>
    withCard(board, column, index, (card) => ({
      ...card,
      tags: [...card.tags, ...tags].slice(-4),
    })),
  move(board, from, index, to) {
    const card = board.columns[from].cards[index];
    if (card === undefined) return board;
    const taken = withCards(board, from, (cards) => without(cards, index));
    return withCards(taken, to, (cards) => [...cards, { ...card, done: to === 3 }]);
  },
};

const apply = (board, name, ...args) => ACTIONS[name](board, ...args);

function undoable(reduce) {
  return (history, name, ...args) => {
    if (name !== 'undo') {
      const past = [history.present, ...history.past.slice(0, 7)];
      return { ...history, past, present: reduce(history.present, name, ...args) };
    }
    if (history.past.length === 0) return history;
    const [present, ...past] = history.past;
    return { ...history, past, present, undone: history.undone + 1 };
  };
}

function randomAction(step) {
  const place = [random(4), random(12)];
  switch (random(8)) {
    case 0:
    case 1:
      return ['add', place[0], { title: `task ${step}`, points: random(13) }];
    case 2:
    case 3:
      return ['edit', ...place, random(2) === 0 ? { points: random(21) } : { done: true }];
    case 4:
      return ['tag', ...place, 'urgent', 'review'];
    case 5:
      return ['undo'];
    default:
      return ['move', ...place, random(4)];
  }
}

function weigh(board) {
  const cards = [].concat(...board.columns.map((column) => column.cards));
  return Math.max(0, ...cards.map((card) => (card.done ? 0 : card.points + card.tags.length)));
}

globalThis.run = function () {
  seed = 1;
  const reduce = undoable(apply);
  const columns = ['ideas', 'planned', 'started', 'finished'].map((name) => ({ name, cards: [] }));
  let history = { past: [], present: { name: 'release', revision: 0, columns }, undone: 0 };
  let total = 0;
  for (let step = 0; step < 40000; step++) {
    history = reduce(history, ...randomAction(step));
    if (step % 8 === 0) total += weigh(history.present);
  }
  const result = `${total} ${history.present.revision} ${history.undone}`;
  if (result !== '101904 38300 5126') throw new Error(`wrong result: ${result}`);
};
