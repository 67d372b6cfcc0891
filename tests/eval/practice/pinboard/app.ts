import { nextId, practiceSite } from '../site';
import { cardFields, columnField, COMMENT, DESCRIPTION, dialog, NAME, TITLE } from './forms';
import { byId } from './layout';
import { boardPage, cardPage, PAGES } from './pages';
import { ME, seed, TODAY } from './seed';

const add = (rows, values) => void rows.push({ ...values, id: nextId(rows) });
const edit = (title, fields, row) => ({ title, fields, row, save: (values) => void Object.assign(row, values) });
const create = (title, fields, rows, fixed, row = {}) => ({
  title,
  fields,
  row,
  notice: 'created',
  save: (values) => add(rows, { ...values, ...fixed }),
});
const ask = (title, question, notice, save) => ({
  title,
  question: `Do you really want to ${question}?`,
  notice,
  save,
});
const remove = (noun, name, rows, row) =>
  ask(`Remove a ${noun}`, `remove this ${noun}: "${name}"`, 'removed', () => void rows.splice(rows.indexOf(row), 1));

const DIALOGS = {
  boards: ({ db, query }, board) => ({
    edit: edit('Edit board', [NAME, DESCRIPTION], board),
    column: create('Add a new column', [NAME], db.columns, { board: board.id }),
    card: create(
      `${board.name} > New card`,
      cardFields(db, board.id),
      db.cards,
      { board: board.id, closed: false },
      { column: query.get('column'), priority: 'Normal' },
    ),
  }),
  columns: ({ db }, column) => ({
    edit: edit('Rename this column', [NAME], column),
    close: ask('Close all cards', `close all cards in the column "${column.name}"`, 'closed', () => {
      for (const card of db.cards) if (card.column === column.id) card.closed = true;
    }),
  }),
  cards: ({ db }, card) => ({
    edit: edit(`Edit card #${card.id}`, cardFields(db, card.board), card),
    move: edit(`Move "${card.title}"`, [columnField(db, card.board)], card),
    subtask: create('Add a subtask', [TITLE], db.subtasks, { card: card.id, done: false }),
    comment: create('Add a comment', [COMMENT], db.comments, { card: card.id, author: ME, date: TODAY }),
    duplicate: ask('Duplicate a card', `duplicate the card "${card.title}"`, 'created', () => add(db.cards, card)),
    close: ask('Close a card', `close the card "${card.title}"`, 'closed', () => void (card.closed = true)),
    open: ask('Reopen a card', `reopen the card "${card.title}"`, 'saved', () => void (card.closed = false)),
    remove: ask('Remove a card', `remove this card: "${card.title}"`, 'removed', (_, back) => {
      db.cards = db.cards.filter((row) => row !== card);
      for (const table of ['subtasks', 'comments']) db[table] = db[table].filter((row) => row.card !== card.id);
      return back.startsWith('/cards/') ? `/boards/${card.board}` : back;
    }),
  }),
  subtasks: ({ db }, subtask) => ({
    edit: edit('Edit a subtask', [TITLE], subtask),
    remove: remove('subtask', subtask.title, db.subtasks, subtask),
  }),
  comments: ({ db }, comment) =>
    comment.author === ME
      ? {
          edit: edit('Edit a comment', [COMMENT], comment),
          remove: remove('comment', comment.text, db.comments, comment),
        }
      : {},
};

function newBoard(db, values) {
  const board = nextId(db.boards);
  add(db.boards, values);
  for (const name of ['To do', 'Doing', 'Done']) add(db.columns, { board, name });
  return `/boards/${board}`;
}

function respond(request) {
  const { method, path, db } = request;
  if (PAGES[path]) return PAGES[path](request);
  if (path === '/boards/new') {
    return dialog(request, '/', {
      title: 'New board',
      fields: [NAME, DESCRIPTION],
      notice: 'created',
      save: (values) => newBoard(db, values),
    });
  }
  const [, table, id, verb] = /^\/(boards|columns|cards|subtasks|comments)\/(\d+)(?:\/(\w+))?$/.exec(path) ?? [];
  const row = table && byId(db[table], id);
  if (!row) return undefined;
  if (table === 'boards' && (!verb || verb === 'list')) return boardPage(request, row, verb === 'list');
  if (table === 'cards' && !verb) return cardPage(request, row);
  const home =
    { boards: `/boards/${id}`, columns: `/boards/${row.board}`, cards: `/cards/${id}` }[table] ?? `/cards/${row.card}`;
  if (table === 'subtasks' && verb === 'toggle' && method === 'POST') {
    row.done = !row.done;
    return { redirect: home };
  }
  const dialogs = DIALOGS[table](request, row);
  return Object.hasOwn(dialogs, verb) ? dialog(request, home, dialogs[verb]) : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });
