import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  appFolder,
  freePort,
  installOnce,
  pipInstall,
  removeFolder,
  run,
  serve,
  sqliteRecords,
  sqliteRestore,
  temporaryFolder,
} from '../processes';

const name = 'trac';
const source = fileURLToPath(new URL('.', import.meta.url));
const USER = 'admin';
const PASSWORD = 'larkfield-admin';
// Trac 1.6 imports pkg_resources, which later releases of setuptools drop.
const PINS = ['Trac==1.6', 'Jinja2==3.1.6', 'MarkupSafe==3.0.4', 'setuptools==80.9.0'];
const ENV = { TZ: 'UTC', LC_ALL: 'C.UTF-8', PYTHONWARNINGS: 'ignore' };

const database = (project) => join(project, 'db', 'trac.db');
const config = (project) => join(project, 'conf', 'trac.ini');

const install = () =>
  installOnce(name, source, async (folder) => {
    const bin = await pipInstall(folder, PINS);
    const project = join(folder, 'project');
    removeFolder(project);
    await run(join(bin, 'trac-admin'), [project, 'initenv', 'Larkfield Box Office', 'sqlite:db/trac.db'], { env: ENV });
    await run(join(bin, 'python'), [join(source, 'seed.py'), project], { env: ENV });
  });

// Trac stores an empty field as '' or as null, depending on the form that saved it.
const text = (...columns) =>
  columns.map((column) => `trim(replace(coalesce(${column}, ''), char(13), ''), ' ' || char(10)) ${column}`).join(', ');
const day = (column) => `date(nullif(${column}, 0) / 1000000, 'unixepoch')`;

const QUERIES = {
  ticket: `select id, ${text('summary', 'description', 'type', 'status', 'resolution', 'priority', 'severity')},
    ${text('component', 'milestone', 'version', 'owner', 'reporter', 'cc', 'keywords')},
    (select json_group_array(newvalue) from (select newvalue from ticket_change
      where ticket = t.id and field = 'comment' and newvalue != '' order by time)) comments from ticket t`,
  milestone: `select name id, name, ${day('due')} due, ${day('completed')} completed, ${text('description')}
    from milestone`,
  component: `select name id, name, ${text('owner', 'description')} from component`,
  version: `select name id, name, ${day('time')} released, ${text('description')} from version`,
  enum: `select type || ':' || name id, type, name, value position, ${text('description')} from enum`,
  wiki: `select name id, name, ${text('text')}, coalesce(readonly, 0) readonly from wiki w
    where version = (select max(version) from wiki where name = w.name)`,
  attachment: `select type || ':' || id || ':' || filename id, filename, ${text('description')} from attachment`,
  permission: `select username || ':' || action id, username, action from permission`,
  report: `select id, ${text('title', 'query', 'description')} from report`,
  repository: `select id || ':' || name id, value from repository`,
  subscription: 'select id, sid username, class, adverb from notify_subscription',
  user: `select sid id, max(case name when 'name' then value end) name,
    max(case name when 'email' then value end) email, max(case name when 'tz' then value end) timezone
    from session_attribute where authenticated = 1 group by sid`,
};

/** The admin panels keep the project's name, its default component and the like in trac.ini. */
function readSettings(project) {
  const settings = {};
  let section;
  for (const line of readFileSync(config(project), 'utf8').split('\n')) {
    section = line.match(/^\[(.+)\]$/)?.[1] ?? section;
    const [, option, value] = line.match(/^([^#\s]\S*) = (.+)$/) ?? [];
    if (option) settings[`${section}.${option}`] = value;
  }
  return settings;
}

/** Keywords and Cc are sorted lists, and comments are given by text, oldest first. */
function readRecords(project) {
  const records = sqliteRecords(database(project), QUERIES);
  const words = (list) => (list.match(/[^\s,;]+/g) ?? []).sort();
  for (const [key, record] of Object.entries(records)) {
    if (!key.startsWith('ticket/')) continue;
    record.cc = words(record.cc);
    record.keywords = words(record.keywords);
    record.comments = JSON.parse(record.comments).map((comment) => comment.replace(/\s+/g, ' ').trim());
  }
  return { ...records, 'settings/project': readSettings(project) };
}

async function start() {
  const pristine = join(appFolder(name), 'project');
  const project = temporaryFolder(name);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  cpSync(pristine, project, { recursive: true });
  const passwords = join(project, 'htpasswd');
  writeFileSync(passwords, `${USER}:{SHA}${createHash('sha1').update(PASSWORD).digest('base64')}\n`);
  const server = await serve(
    join(appFolder(name), 'venv', 'bin', 'tracd'),
    ['--single-env', '--hostname=127.0.0.1', `--port=${port}`, `--basic-auth=*,${passwords},Larkfield`, project],
    { cwd: project, env: ENV },
    `${url}/wiki`,
  );
  return {
    url,
    async signIn(page) {
      // Only /login asks for the password. It sets a cookie, which serves every other page.
      await page.setExtraHTTPHeaders({ Authorization: `Basic ${btoa(`${USER}:${PASSWORD}`)}` });
      await page.goto(`${url}/login`);
      await page.setExtraHTTPHeaders({});
      await page.getByRole('button', { name: 'Logout' }).waitFor();
    },
    async reset() {
      sqliteRestore(database(pristine), database(project));
      removeFolder(join(project, 'files'));
      // The newer file also makes Trac reload the project, which empties its caches.
      writeFileSync(config(project), readFileSync(config(pristine)));
    },
    records: async () => readRecords(project),
    async close() {
      await server.stop();
      removeFolder(project);
    },
  };
}

export default { name, fresh: true, install, start };
