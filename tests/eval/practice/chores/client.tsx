import Folder from 'lucide-react/dist/esm/icons/folder.mjs';
import House from 'lucide-react/dist/esm/icons/house.mjs';
import ListTodo from 'lucide-react/dist/esm/icons/list-todo.mjs';
import StickyNote from 'lucide-react/dist/esm/icons/sticky-note.mjs';
import { createRoot } from 'react-dom/client';
import { Toaster } from 'sonner';
import { TaskSheet } from './cards';
import { AllTasks, Board, Help, Home, Notes, Projects, Settings } from './pages';
import { byId, load, ME, navigate, useStore } from './store';
import { Avatar, Item, Link, Menu } from './ui';
import './style.css';

const PAGES = {
  '/': Home,
  '/tasks': AllTasks,
  '/projects': Projects,
  '/notes': Notes,
  '/settings': Settings,
  '/help': Help,
};
const NAV = [
  ['/', 'Home', House],
  ['/tasks', 'All tasks', ListTodo],
  ['/projects', 'Projects', Folder],
  ['/notes', 'Notes', StickyNote],
];
const Missing = () => <h1>Page not found</h1>;

function App() {
  const { db, url } = useStore();
  if (!db) return <main className="muted">Loading…</main>;
  const project = byId(db.projects, /^\/projects\/(\d+)$/.exec(url.pathname)?.[1]);
  const task = byId(db.tasks, url.searchParams.get('task'));
  const me = byId(db.people, ME);
  const Page = project ? Board : (PAGES[url.pathname] ?? Missing);
  const link = (to, children) => (
    <Link key={to} to={to} className={url.pathname === to ? 'active' : undefined}>
      {children}
    </Link>
  );
  const left = (id) => db.tasks.filter(({ projectId, status }) => projectId === id && status !== 'done').length;
  return (
    <div className="shell">
      <aside className="stack">
        <div>
          <strong>Wrenlist</strong>
          <div className="muted">{db.settings[0].workspace}</div>
        </div>
        <nav>
          {NAV.map(([to, label, Icon]) =>
            link(
              to,
              <>
                <Icon /> {label}
              </>,
            ),
          )}
          <div className="group muted">Boards</div>
          {db.projects
            .filter(({ archived }) => !archived)
            .map(({ id, name }) =>
              link(
                `/projects/${id}`,
                <>
                  {name} <span className="badge">{left(id)}</span>
                </>,
              ),
            )}
        </nav>
        <Link to="/help" className="muted">
          Help
        </Link>
        <Menu
          trigger={
            <button className="button">
              <Avatar person={me} /> {me.name}
            </button>
          }
        >
          <Item onSelect={() => navigate(`/tasks?assigneeId=${ME}`)}>My tasks</Item>
          <Item onSelect={() => navigate('/settings')}>Settings</Item>
        </Menu>
      </aside>
      <main className="stack">
        <Page key={url.pathname} project={project} />
      </main>
      {task && <TaskSheet key={task.id} task={task} />}
    </div>
  );
}

createRoot(document.getElementById('root')).render(
  <>
    <App />
    <Toaster position="bottom-center" />
  </>,
);
load();
