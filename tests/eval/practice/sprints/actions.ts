import { nextId } from '../site';
import { confirm, modalForm } from './forms';
import { byId, done } from './layout';
import { CATEGORIES, COLOURS, COLUMNS, ME, PEOPLE } from './seed';

const TITLE = { name: 'title', label: 'Title', required: true };
const TEXT = { name: 'text', type: 'textarea', required: true };
const OWNER = { name: 'owner', label: 'Assignee', options: [['', 'Unassigned'], ...PEOPLE] };
const COLUMN = { name: 'column', label: 'Column', options: COLUMNS };
const DUE = { name: 'due', label: 'Due Date', type: 'date' };
const DETAILS = [
  { name: 'colour', label: 'Color', options: Object.keys(COLOURS) },
  OWNER,
  { name: 'category', label: 'Category', options: [['', 'No category'], ...CATEGORIES] },
  { name: 'priority', label: 'Priority', options: ['0', '1', '2', '3'] },
];
const PROJECT = [
  { name: 'name', label: 'Name', required: true },
  { name: 'identifier', label: 'Identifier' },
];

const taskFields = (db, extra = []) => [
  [
    TITLE,
    { name: 'description', type: 'textarea' },
    { name: 'tags', label: 'Tags', type: 'tags', options: [...new Set(db.task.flatMap(({ tags }) => tags))] },
  ],
  [...DETAILS, ...extra],
  [DUE, { name: 'estimate', label: 'Original estimate', type: 'hours' }],
];

const insert = (rows, row) => rows[rows.push({ ...row, id: nextId(rows) }) - 1];

function update(request, rows, values, what = 'Task') {
  for (const row of rows) Object.assign(row, values);
  return done(request, `${what} updated successfully.`);
}

const editor = (what, columns) => (request, row) =>
  modalForm(request, `Edit ${what.toLowerCase()}`, columns, row, (values) => update(request, [row], values, what));

const remover = (table) => (request, row) =>
  confirm(
    request,
    `Remove a ${table}`,
    `Do you really want to remove this ${table}: "${row.title ?? row.text}"?`,
    () => {
      const { db } = request;
      db[table] = db[table].filter((other) => other !== row);
      if (table !== 'task') return done(request, 'Removed successfully.');
      for (const part of ['comment', 'subtask']) db[part] = db[part].filter(({ task }) => task !== row.id);
      return done(request, 'Task removed successfully.', `/board/${row.project}`);
    },
  );

const adder = (table, title, fields, rest) => (request, task) =>
  modalForm(request, title, [fields], {}, (values) => {
    insert(request.db[table], { task: task.id, ...rest, ...values });
    return done(request, `Your ${table} has been added successfully.`);
  });

const switcher = (verb, open) => (request, task) =>
  confirm(request, `${verb} a task`, `Do you really want to ${verb.toLowerCase()} the task "${task.title}"?`, () =>
    update(request, [task], { open }),
  );

export const newProject = (request) =>
  modalForm(request, 'New project', [PROJECT], {}, (values) =>
    done(request, 'Your project has been created successfully.', `/board/${insert(request.db.project, values).id}`),
  );

export function bulk(request, verb) {
  const ids = (request.query.get('ids') ?? '').split(',').map(Number);
  const tasks = request.db.task.filter(({ id }) => ids.includes(id));
  if (verb === 'move')
    return modalForm(request, 'Move selected tasks to another column', [[COLUMN]], {}, (values) =>
      update(request, tasks, values),
    );
  const fields = [...DETAILS, DUE].map((field) => ({ ...field, check: `Change ${field.label.toLowerCase()}` }));
  return modalForm(request, 'Edit tasks in bulk', [fields], {}, (values) => {
    const armed = Object.entries(values).filter(([name]) => request.form.has(`change_${name}`));
    return update(request, tasks, Object.fromEntries(armed));
  });
}

/** `/TABLE/ID/VERB` */
export const ACTIONS = {
  project: {
    edit: editor('Project', [PROJECT]),
    add(request, project) {
      const { db, query } = request;
      const initial = { column: query.get('column') ?? COLUMNS[0] };
      return modalForm(request, `${project.name} > New task`, taskFields(db, [COLUMN]), initial, (values) => {
        insert(db.task, { ...values, project: project.id, open: true });
        return done(request, 'Task created successfully.');
      });
    },
    close(request, project) {
      const column = request.query.get('column');
      const tasks = request.db.task.filter(
        (task) => task.open && task.project === project.id && task.column === column,
      );
      const question = `${tasks.length} task(s) in the column "${column}" will be closed.`;
      return confirm(request, 'Do you really want to close all tasks of this column?', question, () =>
        update(request, tasks, { open: false }),
      );
    },
  },
  task: {
    edit: (request, task) => editor('Task', taskFields(request.db))(request, task),
    move: (request, task) =>
      modalForm(request, 'Move task to another position on the board', [[COLUMN]], task, (values) =>
        update(request, [task], values),
      ),
    take: (request, task) => update(request, [task], { owner: ME }),
    subtask: adder('subtask', 'Add a sub-task', [TITLE, OWNER], { status: 0 }),
    comment: adder('comment', 'Add a comment', [TEXT], { author: ME }),
    close: switcher('Close', false),
    open: switcher('Open', true),
    remove: remover('task'),
    duplicate: (request, task) =>
      confirm(request, 'Duplicate a task', 'Do you really want to duplicate this task?', () =>
        done(request, 'Task created successfully.', `/task/${insert(request.db.task, structuredClone(task)).id}`),
      ),
    project(request, task) {
      const { project: projects } = request.db;
      const field = { name: 'project', label: 'Project', options: projects.map(({ id, name }) => [id, name]) };
      return modalForm(request, 'Move the task to another project', [[field]], task, ({ project }) =>
        update(request, [task], { project: byId(projects, project)?.id ?? task.project }),
      );
    },
  },
  subtask: {
    edit: editor('Sub-task', [[TITLE, OWNER]]),
    remove: remover('subtask'),
    toggle: (request, row) => update(request, [row], { status: (row.status + 1) % 3 }, 'Sub-task'),
  },
  comment: { edit: editor('Comment', [[TEXT]]), remove: remover('comment') },
};
