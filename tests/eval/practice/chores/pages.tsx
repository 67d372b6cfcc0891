import Pin from 'lucide-react/dist/esm/icons/pin.mjs';
import Plus from 'lucide-react/dist/esm/icons/plus.mjs';
import Trash from 'lucide-react/dist/esm/icons/trash.mjs';
import { Progress, Switch, Tabs } from 'radix-ui';
import { useState } from 'react';
import { toast } from 'sonner';
import { QuickAdd, Task } from './cards';
import { byId, choices, create, ME, PRIORITIES, remove, setParam, STATUSES, update, useStore } from './store';
import { AutoText, Avatar, Confirm, Field, Item, Link, Menu, Panel, Picker } from './ui';

const PAGE = 20;
const rows = (tasks, card) => tasks.toReversed().map((task) => <Task key={task.id} task={task} card={card} />);

export function Home() {
  const { db } = useStore();
  const open = db.tasks.filter((task) => task.status !== 'done');
  const counts = [
    ['Open tasks', open.length],
    ['High priority', open.filter((task) => task.priority === 'high').length],
    ['Unassigned', open.filter((task) => !task.assigneeId).length],
  ];
  return (
    <>
      <h1>Hello, Noor</h1>
      <div className="grid">
        {counts.map(([label, count]) => (
          <div key={label} className="card">
            <div className="muted">{label}</div>
            <div className="count">{count}</div>
          </div>
        ))}
      </div>
      <h2>Assigned to you</h2>
      <QuickAdd assigneeId={ME} />
      <div>{rows(open.filter((task) => task.assigneeId === ME))}</div>
    </>
  );
}

export function AllTasks() {
  const { db, url } = useStore();
  const [limit, setLimit] = useState(PAGE);
  const param = (name) => url.searchParams.get(name);
  const filters = [
    ['projectId', 'All projects', choices(db.projects)],
    ['assigneeId', 'Anyone', choices(db.people)],
    ['status', 'Any status', STATUSES],
    ['priority', 'Any priority', PRIORITIES],
  ];
  const found = db.tasks
    .filter((task) => task.title.toLowerCase().includes((param('q') ?? '').trim().toLowerCase()))
    .filter((task) => filters.every(([name]) => !param(name) || String(task[name]) === param(name)));
  return (
    <>
      <h1>All tasks</h1>
      <div className="bar">
        <input
          type="search"
          placeholder="Search tasks…"
          value={param('q') ?? ''}
          onChange={(event) => setParam('q', event.target.value, 'replaceState')}
        />
        {filters.map(([name, all, options]) => (
          <Picker
            key={name}
            value={param(name)}
            options={[[null, all], ...options]}
            onChange={(value) => setParam(name, value)}
          />
        ))}
      </div>
      <QuickAdd />
      <div>{rows(found.slice(-limit))}</div>
      <div className="bar">
        <span className="muted">
          {found.length ? `Showing ${Math.min(limit, found.length)} of ${found.length}` : 'No tasks match.'}
        </span>
        {found.length > limit && (
          <button className="button" onClick={() => setLimit(limit + PAGE)}>
            Show more
          </button>
        )}
      </div>
    </>
  );
}

function ProjectForm({ project, onClose }) {
  const { db } = useStore();
  const [leadId, setLeadId] = useState(project.leadId ?? ME);
  const submit = async (event) => {
    event.preventDefault();
    const fields = { ...Object.fromEntries(new FormData(event.target)), leadId };
    if (project.id) await update('projects', project.id, fields);
    else await create('projects', { ...fields, archived: false }).then(() => toast.success('Project created'));
    onClose();
  };
  return (
    <Panel
      className="dialog"
      title={project.id ? 'Edit project' : 'New project'}
      description="Everyone in the workspace can see it."
      onClose={onClose}
    >
      <form className="stack" onSubmit={submit}>
        <Field id="name" label="Name">
          <input id="name" name="name" required defaultValue={project.name} />
        </Field>
        <Field id="summary" label="Summary">
          <input id="summary" name="summary" defaultValue={project.summary} />
        </Field>
        <Field id="lead" label="Lead">
          <Picker id="lead" value={leadId} options={choices(db.people)} onChange={setLeadId} />
        </Field>
        <div className="bar end">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button className="button primary">{project.id ? 'Save' : 'Create project'}</button>
        </div>
      </form>
    </Panel>
  );
}

function ProjectMenu({ project }) {
  const [editing, setEditing] = useState(false);
  return (
    <>
      <Menu>
        <Item onSelect={() => setEditing(true)}>Edit details</Item>
        <Item onSelect={() => update('projects', project.id, { archived: !project.archived })}>
          {project.archived ? 'Restore' : 'Archive'}
        </Item>
      </Menu>
      {editing && <ProjectForm project={project} onClose={() => setEditing(false)} />}
    </>
  );
}

function ProjectCard({ project }) {
  const { db } = useStore();
  const tasks = db.tasks.filter((task) => task.projectId === project.id);
  const done = tasks.filter((task) => task.status === 'done').length;
  const percent = Math.round((100 * done) / (tasks.length || 1));
  return (
    <div className="card stack">
      <h3>
        <Link to={`/projects/${project.id}`}>{project.name}</Link>
      </h3>
      <p className="muted">{project.summary}</p>
      <Progress.Root className="progress" value={percent}>
        <Progress.Indicator style={{ width: `${percent}%` }} />
      </Progress.Root>
      <div className="meta">
        <Avatar person={byId(db.people, project.leadId)} /> {done} of {tasks.length} done
      </div>
      <div className="actions">
        <ProjectMenu project={project} />
      </div>
    </div>
  );
}

export function Projects() {
  const { db } = useStore();
  const [adding, setAdding] = useState(false);
  const cards = (archived) => {
    const found = db.projects.filter((project) => project.archived === archived);
    return (
      <div className="grid">
        {found.length ? found.map((project) => <ProjectCard key={project.id} project={project} />) : 'Nothing here.'}
      </div>
    );
  };
  return (
    <>
      <div className="bar">
        <h1>Projects</h1>
        <button className="button primary" onClick={() => setAdding(true)}>
          <Plus /> New project
        </button>
      </div>
      <Tabs.Root defaultValue="active" className="stack">
        <Tabs.List className="tabs">
          <Tabs.Trigger value="active">Active</Tabs.Trigger>
          <Tabs.Trigger value="archived">Archived</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="active">{cards(false)}</Tabs.Content>
        <Tabs.Content value="archived">{cards(true)}</Tabs.Content>
      </Tabs.Root>
      {adding && <ProjectForm project={{}} onClose={() => setAdding(false)} />}
    </>
  );
}

export function Board({ project }) {
  const { db } = useStore();
  return (
    <>
      <div className="bar">
        <h1>{project.name}</h1>
        {project.archived && <span className="badge">Archived</span>}
        <ProjectMenu project={project} />
      </div>
      <p className="muted">
        {project.summary} Led by {byId(db.people, project.leadId).name}.
      </p>
      <QuickAdd projectId={project.id} />
      <div className="grid">
        {STATUSES.map(([status, label]) => {
          const tasks = db.tasks.filter((task) => task.projectId === project.id && task.status === status);
          return (
            <div key={status} className="column stack">
              <h3>
                {label} <span className="badge">{tasks.length}</span>
              </h3>
              {rows(tasks, true)}
            </div>
          );
        })}
      </div>
    </>
  );
}

function NoteCard({ note }) {
  const { db } = useStore();
  const [deleting, setDeleting] = useState(false);
  return (
    <div className="card stack">
      <h3>
        <Link to={`/notes?note=${note.id}`}>{note.title || 'Untitled'}</Link>
      </h3>
      <p className="muted excerpt">{note.body}</p>
      <div className="meta">
        {note.pinned && <span className="badge">Pinned</span>}
        {byId(db.projects, note.projectId)?.name}
      </div>
      <div className="actions">
        <button
          className="icon"
          title={note.pinned ? 'Unpin' : 'Pin'}
          onClick={() => update('notes', note.id, { pinned: !note.pinned })}
        >
          <Pin />
        </button>
        <button className="icon" title="Delete" onClick={() => setDeleting(true)}>
          <Trash />
        </button>
      </div>
      <Confirm
        open={deleting}
        onOpenChange={setDeleting}
        title="Delete this note?"
        onConfirm={() => remove('notes', note.id)}
      >
        “{note.title || 'Untitled'}” will be removed for everyone.
      </Confirm>
    </div>
  );
}

export function Notes() {
  const { db, url } = useStore();
  const open = byId(db.notes, url.searchParams.get('note'));
  const save = (field) => (value) => update('notes', open.id, { [field]: value });
  const add = async () =>
    setParam('note', (await create('notes', { title: '', projectId: null, body: '', pinned: false })).id);
  return (
    <>
      <div className="bar">
        <h1>Notes</h1>
        <button className="button primary" onClick={add}>
          <Plus /> New note
        </button>
      </div>
      <div className="grid">
        {db.notes
          .toSorted((a, b) => b.pinned - a.pinned)
          .map((note) => (
            <NoteCard key={note.id} note={note} />
          ))}
      </div>
      {open && (
        <Panel
          key={open.id}
          className="sheet"
          title="Note"
          description="Changes are saved automatically."
          onClose={() => setParam('note', null)}
        >
          <AutoText
            className="heading"
            aria-label="Title"
            placeholder="Untitled"
            value={open.title}
            onSave={save('title')}
          />
          <Field id="project" label="Project">
            <Picker
              id="project"
              value={open.projectId}
              options={[[null, 'No project'], ...choices(db.projects)]}
              onChange={save('projectId')}
            />
          </Field>
          <AutoText as="textarea" rows={16} placeholder="Start writing…" value={open.body} onSave={save('body')} />
        </Panel>
      )}
    </>
  );
}

export function Settings() {
  const { db } = useStore();
  const [settings] = db.settings;
  const save = (field) => (value) => update('settings', 1, { [field]: value });
  const mails = [
    ['assigned', 'A task is assigned to me'],
    ['due', 'A task is due tomorrow'],
    ['digest', 'Weekly summary'],
  ];
  return (
    <>
      <h1>Settings</h1>
      <div className="card stack wide">
        <h2>Workspace</h2>
        <Field id="workspace" label="Name">
          <AutoText id="workspace" required value={settings.workspace} onSave={save('workspace')} />
        </Field>
        <Field id="default" label="Priority of new tasks">
          <Picker id="default" value={settings.priority} options={PRIORITIES} onChange={save('priority')} />
        </Field>
        <h2>Email notifications</h2>
        {mails.map(([id, label]) => (
          <Field key={id} id={id} label={label}>
            <Switch.Root id={id} className="switch" checked={settings[id]} onCheckedChange={save(id)}>
              <Switch.Thumb />
            </Switch.Root>
          </Field>
        ))}
        <h2>Members</h2>
        {db.people.map((person) => (
          <div key={person.id} className="bar">
            <Avatar person={person} />
            {person.name}
            <span className="muted">{person.email}</span>
          </div>
        ))}
      </div>
    </>
  );
}

export const Help = () => (
  <>
    <h1>Help</h1>
    <p>Click a task or a note to edit it. Point at a card to see its actions. Questions go to help@wrenlist.example.</p>
  </>
);
