import { escape } from '../site';
import { filter } from './filter';
import { byId, dropdown, each, icon, items, link, modal, page, showDate } from './layout';
import { CATEGORIES, COLOURS, COLUMNS, ME, PEOPLE } from './seed';
import { actions, tags } from './task';

const FILTERS = {
  'Reset filters': 'status:open',
  'My tasks': 'status:open assignee:me',
  'Not assigned': 'status:open assignee:nobody',
  'No category': 'status:open category:none',
  'Closed tasks': 'status:closed',
  'All tasks': 'status:all',
};

const helper = ([text, search]) => `<a href="#" class="filter-helper" data-filter="${escape(search)}">${text}</a>`;
const helpers = (key, values) => values.map((value) => helper([value, `status:open ${key}:"${value}"`]));
const menu = (task) => dropdown(`<strong>#${task.id} </strong>`, actions(task));
const due = (task) => task.due && `<span class="task-date">${icon('calendar3')} ${showDate(task.due)}</span>`;
const searchBox = (action, search, placeholder) =>
  `<form method="get" action="${action}" class="search"><input type="text" name="search" id="form-search" value="${escape(search)}" placeholder="${placeholder}"></form>`;

export function projectHeader({ id }, view, search = 'status:open') {
  const tab = (name, text, picture) =>
    `<li class="${name === view ? 'active' : ''}">${link(`/${name}/${id}?search=${encodeURIComponent(search)}`, text, picture)}</li>`;
  const settings = [
    modal(`/project/${id}/add`, 'Add a new task', 'plus'),
    modal(`/project/${id}/edit`, 'Edit project', 'gear'),
  ];
  return `<div class="project-header">${dropdown(icon('gear-fill'), settings, 'Configure this project')}
    <ul class="views">${tab('board', 'Board', 'grid-3x3-gap-fill')}${tab('list', 'List', 'list-ul')}</ul>
    ${searchBox(`/${view || 'board'}/${id}`, search, 'Filter')}${dropdown(icon('funnel-fill'), Object.entries(FILTERS).map(helper), 'Default filters')}
    ${dropdown(icon('people-fill'), helpers('assignee', PEOPLE), 'User filters')}${dropdown(icon('tags-fill'), helpers('category', CATEGORIES), 'Category filters')}</div>`;
}

function card(task, db) {
  const comments = db.comment.filter((comment) => comment.task === task.id).length;
  return `<div class="task-board" data-task-url="/task/${task.id}" style="background:${COLOURS[task.colour]}">
    <div class="task-board-header">${menu(task)} ${modal(`/task/${task.id}/edit`, '', 'pencil-square')} <span class="task-board-assignee">${task.owner}</span></div>
    <div class="task-board-title">${link(`/task/${task.id}`, task.title)}</div>${tags(task)}
    <div class="task-board-icons">${task.category} ${due(task)} ${comments ? `<span title="${comments} comment(s)">${comments} ${icon('chat')}</span>` : ''}
    <span title="Task priority">P${task.priority}</span></div></div>`;
}

function board(project, tasks, db) {
  const inside = (column) => tasks.filter((task) => task.column === column);
  const head = (column) => {
    const path = (verb) => `/project/${project.id}/${verb}?column=${encodeURIComponent(column)}`;
    return `<th class="board-column-header"><a href="${path('add')}" class="js-modal" title="Add a new task">${icon('plus-lg')}</a>
      ${dropdown(`${column} `, [modal(path('close'), 'Close all tasks in this column', 'x-lg')])} <span title="Task count">(${inside(column).length})</span></th>`;
  };
  return `<table id="board"><tr>${each(COLUMNS, head)}</tr>
    <tr>${each(COLUMNS, (column) => `<td>${each(inside(column), (task) => card(task, db))}</td>`)}</tr></table>`;
}

function list(tasks, db, selectable = false) {
  if (tasks.length === 0) return '<p class="alert">No tasks found.</p>';
  const bulk = [
    modal('/bulk/move', 'Move selected tasks to another column', 'arrows'),
    modal('/bulk/edit', 'Edit tasks in bulk', 'pencil'),
  ];
  const tools = `&nbsp; <a href="#" data-select="all">Select All</a> / <a href="#" data-select="none">Unselect All</a>
    <span class="list-item-actions hidden">- ${dropdown('<strong>Apply action </strong>', bulk)}</span>`;
  const row = (task) => `<div class="table-list-row" style="border-left:4px solid ${COLOURS[task.colour]}">
    ${selectable ? `<input type="checkbox" data-list-item="selectable" name="tasks[]" value="${task.id}">` : ''} ${menu(task)}
    <span class="table-list-title">${link(`/task/${task.id}`, task.title)}</span><div class="table-list-details">
    ${escape(byId(db.project, task.project).name)} &gt; ${task.column} &nbsp; ${task.category} ${tags(task)} &nbsp; ${task.owner} ${due(task)} P${task.priority} ${task.open ? '' : 'Closed'}</div></div>`;
  return `<div class="table-list"><div class="table-list-header">${tasks.length} task${tasks.length > 1 ? 's' : ''} ${selectable ? tools : ''}</div>${each(tasks, row)}</div>`;
}

export function projectPage(request, project, view) {
  const { db, query } = request;
  const search = query.get('search') ?? 'status:open';
  const tasks = filter(db.task, search).filter((task) => task.project === project.id);
  const body = view === 'board' ? board(project, tasks, db) : list(tasks, db, true);
  return page(request, project.name, projectHeader(project, view, search) + body);
}

export function searchPage(request) {
  const search = request.query.get('search') ?? '';
  const help = '<p class="alert">Example of query: <code>assignee:me category:Bug tag:seo status:open</code></p>';
  const results = search ? list(filter(request.db.task, search), request.db) : help;
  return page(request, 'Search tasks', `${searchBox('/search', search, 'Search')}<br>${results}`);
}

export function dashboard(request, part) {
  const { db } = request;
  const count = (id, column) =>
    db.task.filter((task) => task.open && task.project === id && task.column === column).length;
  const row = ({
    id,
    name,
  }) => `<div class="table-list-row">${dropdown(`<strong>#${id} </strong>`, [link(`/board/${id}`, 'Board'), link(`/list/${id}`, 'Listing')])}
    ${link(`/board/${id}`, name)}<div class="table-list-details">${each(COLUMNS, (column) => `<strong>${count(id, column)}</strong> ${column} `)}</div></div>`;
  const projects = `<div class="table-list-header">${db.project.length} projects</div>${each(db.project, row)}`;
  const tasks = `<h2>My tasks</h2>${list(filter(db.task, FILTERS['My tasks']), db)}`;
  return page(
    request,
    `Dashboard for ${ME}`,
    `<div class="page-header">${items([modal('/project/new', 'New project', 'plus'), link('/search', 'Search', 'search')])}</div>
    <section class="sidebar-container"><div class="sidebar">${items([link('/', 'Overview'), link('/dashboard/projects', 'My projects'), link('/dashboard/tasks', 'My tasks')])}</div>
    <div class="sidebar-content">${{ projects, tasks }[part] ?? `${searchBox('/search', '', 'Search')}<br>${projects}${tasks}`}</div></section>`,
  );
}
