import Check from 'lucide-react/dist/esm/icons/check.mjs';
import Plus from 'lucide-react/dist/esm/icons/plus.mjs';
import Trash from 'lucide-react/dist/esm/icons/trash.mjs';
import { Checkbox, DropdownMenu } from 'radix-ui';
import { useState } from 'react';
import { toast } from 'sonner';
import { byId, choices, create, ME, PRIORITIES, remove, setParam, STATUSES, update, useStore } from './store';
import { AutoText, Avatar, Confirm, Field, Item, Menu, Panel, Picker } from './ui';

const day = (date) => new Date(`${date}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'medium' });

async function addTask(fields) {
  const { id } = await create('tasks', fields);
  toast.success('Task added', { action: { label: 'Open', onClick: () => setParam('task', id) } });
}

export function QuickAdd({ projectId = null, assigneeId = null }) {
  const { db } = useStore();
  const [title, setTitle] = useState('');
  const submit = (event) => {
    event.preventDefault();
    if (!title.trim()) return;
    const { priority } = db.settings[0];
    addTask({ title: title.trim(), projectId, status: 'todo', assigneeId, priority, due: '', description: '' });
    setTitle('');
  };
  return (
    <form className="quick" onSubmit={submit}>
      <Plus />
      <input
        placeholder="Add a task and press Enter"
        value={title}
        onChange={(event) => setTitle(event.target.value)}
      />
    </form>
  );
}

export function Task({ task, card }) {
  const { db } = useStore();
  const [deleting, setDeleting] = useState(false);
  const { id, ...fields } = task;
  const save = (change) => update('tasks', id, change);
  return (
    <div className={`task ${card ? 'card' : 'row'} ${task.status}`}>
      <Checkbox.Root
        className="check"
        aria-label="Mark as done"
        checked={task.status === 'done'}
        onCheckedChange={(done) => save({ status: done ? 'done' : 'todo' })}
      >
        <Checkbox.Indicator>
          <Check />
        </Checkbox.Indicator>
      </Checkbox.Root>
      <div className="title" onClick={() => setParam('task', id)}>
        {task.title}
      </div>
      <div className="meta">
        {!card && <span>{byId(db.projects, task.projectId)?.name}</span>}
        {!card && task.status === 'doing' && <span className="badge">In progress</span>}
        <span className={`badge ${task.priority}`}>{task.priority}</span>
        {task.due && <span>{day(task.due)}</span>}
        <Avatar person={byId(db.people, task.assigneeId)} />
      </div>
      <div className="actions">
        <Menu>
          <Item onSelect={() => setParam('task', id)}>Open details</Item>
          <Item disabled={task.assigneeId === ME} onSelect={() => save({ assigneeId: ME })}>
            Assign to me
          </Item>
          <DropdownMenu.Sub>
            <DropdownMenu.SubTrigger className="item">
              Move to <span aria-hidden>›</span>
            </DropdownMenu.SubTrigger>
            <DropdownMenu.Portal>
              <DropdownMenu.SubContent className="menu">
                {STATUSES.map(([status, label]) => (
                  <Item key={status} disabled={status === task.status} onSelect={() => save({ status })}>
                    {label}
                  </Item>
                ))}
              </DropdownMenu.SubContent>
            </DropdownMenu.Portal>
          </DropdownMenu.Sub>
          <Item onSelect={() => addTask({ ...fields, title: `${task.title} (copy)` })}>Duplicate</Item>
          <DropdownMenu.Separator className="rule" />
          <Item onSelect={() => setDeleting(true)}>Delete</Item>
        </Menu>
      </div>
      <Confirm
        open={deleting}
        onOpenChange={setDeleting}
        title="Delete this task?"
        onConfirm={() => remove('tasks', id)}
      >
        “{task.title}” will be removed for everyone.
      </Confirm>
    </div>
  );
}

export function TaskSheet({ task }) {
  const { db } = useStore();
  const [deleting, setDeleting] = useState(false);
  const close = () => setParam('task', null);
  const save = (field) => (value) => update('tasks', task.id, { [field]: value });
  const pick = (field, label, options) => (
    <Field id={field} label={label}>
      <Picker id={field} value={task[field]} options={options} onChange={save(field)} />
    </Field>
  );
  return (
    <Panel className="sheet" title="Task details" description="Changes are saved automatically." onClose={close}>
      <AutoText className="heading" aria-label="Title" required value={task.title} onSave={save('title')} />
      {pick('status', 'Status', STATUSES)}
      {pick('assigneeId', 'Assignee', [[null, 'Unassigned'], ...choices(db.people)])}
      {pick('priority', 'Priority', PRIORITIES)}
      {pick('projectId', 'Project', [[null, 'No project'], ...choices(db.projects)])}
      <Field id="due" label="Due date">
        <AutoText id="due" type="date" value={task.due} onSave={save('due')} />
      </Field>
      <AutoText
        as="textarea"
        rows={6}
        placeholder="Add a description…"
        value={task.description}
        onSave={save('description')}
      />
      <div className="bar end">
        <button className="button" onClick={() => setDeleting(true)}>
          <Trash /> Delete task
        </button>
      </div>
      <Confirm
        open={deleting}
        onOpenChange={setDeleting}
        title="Delete this task?"
        onConfirm={() => remove('tasks', task.id).then(close)}
      >
        “{task.title}” will be removed for everyone.
      </Confirm>
    </Panel>
  );
}
