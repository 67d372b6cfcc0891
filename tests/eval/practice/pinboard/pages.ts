import { escape } from '../site';
import { avatar, byId, dropdown, link, list, page, popover, split, table } from './layout';
import { COLOURS, ME, TODAY } from './seed';

const PER_PAGE = 10;
const FILTERS = {
  'Open cards': 'status:open',
  'My cards': 'status:open assignee:me',
  'Not assigned': 'status:open assignee:nobody',
  'Closed cards': 'status:closed',
  'All cards': '',
};

const assignee = (db, card) => byId(db.users, card.assignee)?.name ?? 'Nobody';
const status = (card) => (card.closed ? 'Closed' : 'Open');
const due = (card) => card.due && `<span class="${card.due < TODAY ? 'late' : ''}" title="Due date">${card.due}</span>`;
const childrenOf = (rows, card) => rows.filter((row) => row.card === card.id);

function find(db, text) {
  const terms = text.toLowerCase().match(/\S+/g) ?? [];
  const fits = (card, term) => {
    const [key, value = ''] = term.split(':');
    if (key === 'status') return status(card).toLowerCase() === value;
    if (key === 'assignee')
      return value === 'me' ? card.assignee === ME : assignee(db, card).toLowerCase().includes(value);
    if (/^#\d+$/.test(term)) return term === `#${card.id}`;
    return `${card.title} ${card.description}`.toLowerCase().includes(term);
  };
  return db.cards.filter((card) => terms.every((term) => fits(card, term)));
}

const actions = ({ id, closed }, back) =>
  [
    ['edit', 'Edit the card'],
    ['subtask', 'Add a subtask'],
    ['comment', 'Add a comment'],
    ['move', 'Move to another column'],
    ['duplicate', 'Duplicate'],
    closed ? ['open', 'Reopen this card'] : ['close', 'Close this card'],
    ['remove', 'Remove'],
  ].map(([verb, text]) => popover(`/cards/${id}/${verb}?back=${back}`, text));

const searchBox = (action, value, label) =>
  `<form action="${action}" class="search"><input type="text" name="q" size="40" value="${escape(value)}" placeholder="${label}" aria-label="${label}"></form>
${dropdown(
  'Filters',
  Object.entries(FILTERS).map(([name, q]) => link(`${action}?${new URLSearchParams({ q })}`, name)),
)}`;

function cardList({ db, path, query }, cards) {
  const at = Math.max(1, Number(query.get('page')) || 1);
  const to = (number, text) =>
    link(`${path}?${new URLSearchParams({ q: query.get('q') ?? 'status:open', page: number })}`, text);
  const rows = cards
    .slice((at - 1) * PER_PAGE, at * PER_PAGE)
    .map((card) => [
      dropdown(`#${card.id}`, actions(card, path)),
      link(`/cards/${card.id}`, card.title),
      link(`/boards/${card.board}`, byId(db.boards, card.board).name),
      escape(byId(db.columns, card.column).name),
      assignee(db, card),
      card.priority,
      due(card),
      status(card),
    ]);
  return `${table(['Id', 'Card', 'Board', 'Column', 'Assignee', 'Priority', 'Due date', 'Status'], rows)}
<div class="pagination">${at > 1 ? to(at - 1, '← Previous') : ''} Page ${at} of ${Math.ceil(cards.length / PER_PAGE) || 1} ${at * PER_PAGE < cards.length ? to(at + 1, 'Next →') : ''}</div>`;
}

function boardList(db) {
  const open = find(db, 'status:open');
  const counts = (board) =>
    db.columns
      .filter((column) => column.board === board)
      .map(({ id, name }) => `<strong>${open.filter(({ column }) => column === id).length}</strong> ${escape(name)}`);
  const rows = db.boards.map(({ id, name }) => [
    dropdown(`#${id}`, boardActions(id)),
    link(`/boards/${id}`, name),
    `<small>${counts(id).join(' · ')}</small>`,
  ]);
  return `<h2>My boards (${rows.length})</h2>${table(['Id', 'Board', 'Columns'], rows)}`;
}

const boardActions = (id) => [
  popover(`/boards/${id}/card`, 'Add a new card'),
  popover(`/boards/${id}/column`, 'Add a new column'),
  popover(`/boards/${id}/edit`, 'Edit board'),
];

function dashboard(request, title, content) {
  const links = {
    '/': 'Overview',
    '/boards': 'My boards',
    '/my-cards': 'My cards',
    '/activity': 'Activity stream',
    '/people': 'People',
  };
  const tools = `<div class="toolbar">${popover('/boards/new', 'New board')}${searchBox('/search', request.path === '/search' ? request.query.get('q') : '', 'Search')}</div>`;
  return page(
    request,
    title,
    tools + split(list(Object.entries(links).map(([href, text]) => link(href, text))), content),
  );
}

function myCards(request) {
  const cards = find(request.db, FILTERS['My cards']);
  return `<h2>My cards (${cards.length})</h2>${cardList(request, cards)}`;
}

export const PAGES = {
  '/': (request) => dashboard(request, 'Dashboard', boardList(request.db) + myCards(request)),
  '/boards': (request) => dashboard(request, 'My boards', boardList(request.db)),
  '/my-cards': (request) => dashboard(request, 'My cards', myCards(request)),
  '/logout': (request) =>
    page(request, 'Log out', '<p class="alert">Your sign-in is managed by your organisation.</p>'),
  '/people': (request) =>
    dashboard(
      request,
      'People',
      `<h2>People</h2>${table(
        ['Name', 'Email'],
        request.db.users.map(({ name, email }) => [name, email]),
      )}<p><small>Accounts are managed by your administrator.</small></p>`,
    ),
  '/search'(request) {
    const cards = find(request.db, request.query.get('q') ?? '');
    return dashboard(request, 'Search cards', `<h2>Results (${cards.length})</h2>${cardList(request, cards)}`);
  },
  '/activity'(request) {
    const { db } = request;
    const events = db.comments.map(
      ({ author, card, date }) =>
        `${byId(db.users, author).name} commented on ${link(`/cards/${card}`, byId(db.cards, card).title)} <small>${date}</small>`,
    );
    return dashboard(request, 'Activity stream', `<h2>Recent activity</h2>${list(events.reverse())}`);
  },
};

function tile({ db, path }, card) {
  const subtasks = childrenOf(db.subtasks, card);
  const comments = childrenOf(db.comments, card).length;
  const badges = [
    due(card),
    subtasks.length &&
      `<span title="Subtasks">☑ ${subtasks.filter(({ done }) => done).length}/${subtasks.length}</span>`,
    comments && `<span title="Comments">✉ ${comments}</span>`,
    `<span title="Priority">${card.priority}</span>`,
  ];
  return `<div class="card" style="background:${COLOURS[card.colour]}">${dropdown(`#${card.id}`, actions(card, path))}
${card.assignee ? avatar(byId(db.users, card.assignee)) : ''}<a class="title" href="/cards/${card.id}">${escape(card.title)}</a><small>${badges.filter(Boolean).join(' &nbsp; ')}</small></div>`;
}

export function boardPage(request, board, asList) {
  const { db, path, query } = request;
  const filter = query.get('q') ?? 'status:open';
  const cards = find(db, filter).filter((card) => card.board === board.id);
  const columns = db.columns.filter((column) => column.board === board.id);
  const within = ({ id }) => cards.filter(({ column }) => column === id);
  const head = (column) => {
    const add = `/boards/${board.id}/card?column=${column.id}`;
    const menu = [
      popover(add, 'Add a new card'),
      popover(`/columns/${column.id}/edit`, 'Rename this column'),
      popover(`/columns/${column.id}/close`, 'Close all cards in this column'),
    ];
    return `<th><a href="${add}" class="add js-popover" title="Add a new card">+</a> ${dropdown(escape(column.name), menu)}<small title="Card count">(${within(column).length})</small></th>`;
  };
  const cell = (column) =>
    `<td>${within(column)
      .map((card) => tile(request, card))
      .join('')}</td>`;
  const tools = `<div class="toolbar">${dropdown('Menu', boardActions(board.id))}${link(`/boards/${board.id}`, 'Board')}${link(`/boards/${board.id}/list`, 'List')}${searchBox(path, filter, 'Filter')}<small>${escape(board.description)}</small></div>`;
  const grid = `<table class="board"><tr>${columns.map(head).join('')}</tr><tr>${columns.map(cell).join('')}</tr></table>`;
  return page(request, board.name, tools + (asList ? cardList(request, cards) : grid));
}

export function cardPage(request, card) {
  const { db, path } = request;
  const facts = {
    Status: status(card),
    Priority: card.priority,
    Column: escape(byId(db.columns, card.column).name),
    Assignee: assignee(db, card),
    'Due date': due(card) || 'None',
    Colour: card.colour,
  };
  const subtasks = childrenOf(db.subtasks, card).map(({ id, title, done }) => [
    `<form method="post" action="/subtasks/${id}/toggle"><button class="toggle" title="Change status">${done ? '☑' : '☐'} ${escape(title)}</button></form>`,
    done ? 'Done' : 'To do',
    dropdown('⚙', [popover(`/subtasks/${id}/edit`, 'Edit'), popover(`/subtasks/${id}/remove`, 'Remove')]),
  ]);
  const comments = childrenOf(db.comments, card).map(({ id, author, date, text }) => {
    const user = byId(db.users, author);
    const menu =
      author === ME
        ? dropdown('⚙', [popover(`/comments/${id}/edit`, 'Edit'), popover(`/comments/${id}/remove`, 'Remove')])
        : '';
    return `<div class="comment">${avatar(user)} <strong>${user.name}</strong> <small>${date}</small> ${menu}<p>${escape(text)}</p></div>`;
  });
  const content = `<div class="card summary" style="background:${COLOURS[card.colour]}"><h2>${escape(card.title)}</h2>${list(Object.entries(facts).map(([name, value]) => `<strong>${name}:</strong> ${value}`))}</div>
<details open><summary>Description</summary><p>${escape(card.description) || '<small>No description.</small>'}</p></details>
<details open><summary>Subtasks (${subtasks.length})</summary>${table(['Title', 'Status', ''], subtasks)}</details>
<details open><summary>Comments (${comments.length})</summary>${comments.join('')}<form method="post" action="${path}/comment">
<textarea name="text" rows="3" required placeholder="Leave a comment"></textarea><div class="form-actions"><button class="btn">Save</button></div></form></details>`;
  const sidebar = `<h2>Card #${card.id}</h2>${link(`/boards/${card.board}`, 'Back to the board')}<h2>Actions</h2>${list(actions(card, path))}`;
  return page(request, byId(db.boards, card.board).name, split(sidebar, content));
}
