import { escape } from '../site';
import { dropdown, each, icon, items, link, modal, showDate } from './layout';
import { COLOURS, ME } from './seed';

const STATES = { square: 'Todo', 'gear-wide': 'In progress', 'check-square': 'Done' };

export const tags = (task) => each(task.tags, (tag) => `<span class="task-tag">${escape(tag)}</span> `);

export const actions = ({ id, open }) =>
  [
    ['edit', 'Edit the task', 'pencil-square'],
    ['subtask', 'Add a sub-task', 'plus'],
    ['comment', 'Add a comment', 'chat'],
    ['duplicate', 'Duplicate', 'files'],
    ['project', 'Move to project', 'copy'],
    ['move', 'Move position', 'arrows-move'],
    open ? ['close', 'Close this task', 'x-lg'] : ['open', 'Open this task', 'check-square'],
    ['remove', 'Remove', 'trash'],
  ].map(([verb, text, name]) => modal(`/task/${id}/${verb}`, text, name));

const rowMenu = (path) =>
  dropdown(icon('gear-fill'), [
    modal(`${path}/edit`, 'Edit', 'pencil-square'),
    modal(`${path}/remove`, 'Remove', 'trash'),
  ]);

function subtask({ id, title, owner, status }) {
  const [picture, state] = Object.entries(STATES)[status];
  return `<tr><td>${rowMenu(`/subtask/${id}`)} <a href="/subtask/${id}/toggle" class="js-modal" title="${state}">${icon(picture)} ${escape(title)}</a></td><td>${owner}</td></tr>`;
}

const comment = ({ id, author, text }) => `<div class="comment">${author === ME ? rowMenu(`/comment/${id}`) : ''}
  <strong class="comment-username">${author}</strong><div class="markdown"><p>${escape(text)}</p></div></div>`;

const section = (title, body) =>
  body &&
  `<details class="accordion-section" open><summary class="accordion-title">${title}</summary><div class="accordion-content">${body}</div></details><br>`;

const facts = (pairs) =>
  items(Object.entries(pairs).map(([name, value]) => `<strong>${name}:</strong> <span>${value}</span>`));

export function taskView(task, db) {
  const its = (rows) => rows.filter((row) => row.task === task.id);
  const subtasks = each(its(db.subtask), subtask);
  const owner = task.owner || `not assigned - <a href="/task/${task.id}/take" class="js-modal">Assign to me</a>`;
  return `<section class="sidebar-container" id="task-view"><div class="sidebar sidebar-icons"><h2>Task #${task.id}</h2>
    ${items([link(`/task/${task.id}`, 'Summary', 'newspaper')])}<h2>Actions</h2>${items(actions(task))}</div>
    <div class="sidebar-content"><div class="task-summary-container" style="background:${COLOURS[task.colour]}"><h2>${escape(task.title)}</h2><div class="columns">
    ${facts({ Status: task.open ? 'open' : 'closed', Priority: task.priority })}${facts({ Category: task.category, Column: task.column })}
    ${facts({ Assignee: owner, 'Time estimated': `${task.estimate} hours` })}${facts({ 'Due date': showDate(task.due) })}</div>${tags(task)}</div><br>
    ${section('Description', escape(task.description))}
    ${section('Sub-Tasks', subtasks && `<table class="subtasks-table"><tr><th>Title</th><th>Assignee</th></tr>${subtasks}</table>`)}
    ${section(
      'Comments',
      `${each(its(db.comment), comment)}<form method="post" action="/task/${task.id}/comment"><textarea name="text" rows="4" placeholder="Write your text in Markdown" required></textarea>
      <div class="form-actions"><button type="submit" class="btn btn-blue">Save</button></div></form>`,
    )}</div></section>`;
}
