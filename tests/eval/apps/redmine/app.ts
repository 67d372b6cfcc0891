import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  appFolder,
  freePort,
  installOnce,
  removeFolder,
  run,
  serve,
  sqliteExecute,
  sqliteRecords,
  sqliteRestore,
  temporaryFolder,
} from '../processes';

const name = 'redmine';
const source = fileURLToPath(new URL('.', import.meta.url));
const PACKAGE = '/usr/share/redmine';
const PASSWORD = 'fernhill-admin';
// Debian's build keeps each instance's settings and data under the application's root.
const INSTANCE = 'instances/fernhill';
const DATABASE = `${INSTANCE}/redmine.sqlite3`;

const inside = (root) => ({
  cwd: root,
  env: {
    RAILS_ENV: 'production',
    REDMINE_INSTANCE: 'fernhill',
    BUNDLE_GEMFILE: join(root, 'Gemfile'),
    LANG: 'C.UTF-8',
    // These would point at another instance's data.
    X_DEBIAN_SITEID: undefined,
    DATABASE_URL: undefined,
  },
});

async function checkPackages() {
  const loads = await run('ruby', ['-rwebrick', '-rsqlite3', '-e', '']).then(
    () => true,
    () => false,
  );
  if (!loads || !existsSync(PACKAGE)) {
    throw new Error("Redmine needs Debian 12's packages: apt-get install redmine redmine-sqlite ruby-webrick");
  }
}

/** Copies the packaged application without its links to the system's instance, and gives it an instance of its own. */
async function copyApplication(root) {
  removeFolder(root);
  for (const folder of ['config', 'log', 'tmp']) mkdirSync(join(root, INSTANCE, folder), { recursive: true });
  mkdirSync(join(root, 'config'));
  const copy = (folder, skipped) => {
    const entries = readdirSync(join(PACKAGE, folder)).filter((entry) => !skipped.includes(entry));
    return run('cp', ['-RL', ...entries, join(root, folder)], { cwd: join(PACKAGE, folder) });
  };
  await copy('.', ['config', 'instances', 'plugins', 'Gemfile.lock']);
  await copy('config', ['database.yml', 'additional_environment.rb']);

  const write = (file, text) => writeFileSync(join(root, file), text);
  // The Gemfile picks its database gems by reading the settings of every instance under the package's folder.
  write('Gemfile', readFileSync(join(root, 'Gemfile'), 'utf8').replaceAll(`${PACKAGE}/`, ''));
  write('Gemfile.local', "gem 'webrick'\n");
  // With no email_delivery in a configuration.yml, Redmine sends no mail.
  write(
    `${INSTANCE}/config/database.yml`,
    `production:\n  adapter: sqlite3\n  database: ${DATABASE}\n  timeout: 15000\n  pool: 20\n`,
  );
  write(`${INSTANCE}/config/secret_key.txt`, randomBytes(64).toString('hex'));
}

async function install() {
  await checkPackages();
  await installOnce(name, source, async (folder) => {
    const root = join(folder, 'redmine');
    await copyApplication(root);
    await run('bundle', ['install', '--local', '--quiet'], inside(root));
    await run('ruby', ['bin/rails', 'runner', join(source, 'seed.rb'), PASSWORD], inside(root));
  });
}

const named = (table, id, column = 'name') => `(select ${column} from ${table} where id = ${id})`;
const project = (id = 'r.project_id') => named('projects', id);
// A group has no login, and keeps its name in lastname.
const user = (id) => named('users', id, "coalesce(nullif(login, ''), lastname)");
const list = (value, from, order = '1') =>
  `(select json_group_array(value) from (select ${value} value from ${from} order by ${order}))`;
// A form saves an empty field as '' where there was null, and line breaks as CRLF.
const text = (column) => `trim(replace(coalesce(${column}, ''), char(13), ''), ' ' || char(10))`;
const LISTS = ['modules', 'trackers', 'notes', 'watchers', 'comments', 'groups', 'roles', 'mails'];

const QUERIES = {
  project: `select id, name, identifier, ${text('description')} description, ${text('homepage')} homepage,
    is_public public, ${project('r.parent_id')} parent, inherit_members inheritMembers,
    case status when 1 then 'active' when 5 then 'closed' else 'archived' end status,
    ${named('versions', 'r.default_version_id')} defaultVersion, ${user('r.default_assigned_to_id')} defaultAssignee,
    ${list('name', 'enabled_modules where project_id = r.id')} modules,
    ${list(named('trackers', 'tracker_id'), 'projects_trackers where project_id = r.id')} trackers from projects r`,
  issue: `select id, ${project()} project, ${named('trackers', 'r.tracker_id')} tracker, subject,
    ${text('description')} description, ${named('issue_statuses', 'r.status_id')} status,
    ${named('enumerations', 'r.priority_id')} priority, ${user('r.assigned_to_id')} assignee,
    ${named('issue_categories', 'r.category_id')} category, ${named('versions', 'r.fixed_version_id')} version,
    parent_id parent, start_date start, due_date due, estimated_hours estimate, done_ratio done, is_private private,
    ${list(text('notes'), "journals where journalized_id = r.id and notes <> ''", 'id')} notes,
    ${list(user('user_id'), "watchers where watchable_type = 'Issue' and watchable_id = r.id")} watchers from issues r`,
  relation: 'select id, issue_from_id "from", issue_to_id "to", relation_type type, delay from issue_relations',
  time: `select id, ${project()} project, issue_id issue, ${user('r.user_id')} user, hours, spent_on date,
    ${named('enumerations', 'r.activity_id')} activity, ${text('comments')} comment from time_entries r`,
  version: `select id, ${project()} project, name, ${text('description')} description, effective_date due, status,
    sharing, ${text('wiki_page_title')} wikiPage from versions r`,
  category: `select id, ${project()} project, name, ${user('r.assigned_to_id')} assignee from issue_categories r`,
  news: `select id, ${project()} project, title, ${text('summary')} summary, ${text('description')} description,
    ${list(text('content'), 'comments where commented_id = r.id', 'id')} comments from news r`,
  wiki: `select id, ${project(named('wikis', 'r.wiki_id', 'project_id'))} project, title, protected locked,
    ${named('wiki_pages', 'r.parent_id', 'title')} parent,
    (select ${text('text')} from wiki_contents where page_id = r.id) text from wiki_pages r`,
  document: `select id, ${project()} project, title, ${text('description')} description,
    ${named('enumerations', 'r.category_id')} category from documents r`,
  user: `select id, login, firstname, lastname, admin, language, mail_notification notifications,
    hashed_password password, case status when 1 then 'active' when 2 then 'registered' else 'locked' end status,
    ${list('address', 'email_addresses where user_id = r.id')} mails,
    ${list(user('group_id'), 'groups_users where user_id = r.id')} groups from users r where type = 'User'`,
  group: "select id, lastname name from users where type = 'Group'",
  member: `select id, ${project()} project, ${user('r.user_id')} user,
    ${list(named('roles', 'role_id'), 'member_roles where member_id = r.id')} roles from members r`,
  // An issue lists its own watchers, and posting news makes its author a watcher.
  watcher: `select id, watchable_type type, watchable_id target, ${user('r.user_id')} user from watchers r
    where watchable_type <> 'Issue'
    and not (watchable_type = 'News' and user_id is ${named('news', 'r.watchable_id', 'author_id')})`,
  forum: `select id, ${project()} project, name, description from boards r`,
  message: `select id, ${named('boards', 'r.board_id')} forum, subject, content, locked, sticky from messages r`,
  attachment: 'select id, filename, container_type type, container_id target from attachments',
  query: `select id, ${project()} project, name, filters from queries r`,
  tracker: 'select id, name from trackers',
  status: 'select id, name, is_closed closed from issue_statuses',
  enumeration: 'select id, type, name, active, is_default isDefault from enumerations',
  role: 'select id, name, permissions from roles',
  field: 'select id, type, name from custom_fields',
  setting: 'select name id, value from settings',
};

/** Links are given by name, issues by number, and notes and comments by text, oldest first. */
function readRecords(database) {
  const records = sqliteRecords(database, QUERIES);
  for (const record of Object.values(records)) {
    for (const field of LISTS) if (field in record) record[field] = JSON.parse(record[field]);
  }
  return records;
}

async function start() {
  const pristine = join(appFolder(name), 'redmine');
  const root = temporaryFolder(name);
  const database = join(root, DATABASE);
  await run('cp', ['-R', `${pristine}/.`, root]);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = await serve(
    'ruby',
    ['bin/rails', 'server', '-u', 'webrick', '-b', '127.0.0.1', '-p', String(port)],
    inside(root),
    `${url}/login`,
  );
  return {
    url,
    async signIn(page) {
      await page.goto(`${url}/login`);
      const signedIn = page.locator('#loggedas');
      if (await signedIn.count()) return;
      await page.fill('#username', 'admin');
      await page.fill('#password', PASSWORD);
      await page.click('#login-submit');
      await signedIn.waitFor({ state: 'attached' });
    },
    async reset() {
      sqliteRestore(join(pristine, DATABASE), database);
      // The server keeps its cached settings until it sees a newer one.
      sqliteExecute(database, "update settings set updated_on = datetime('now', 'localtime', '+1 second')");
      removeFolder(join(root, INSTANCE, 'files'));
    },
    records: async () => readRecords(database),
    async close() {
      await server.stop();
      removeFolder(root);
    },
  };
}

export default { name, fresh: true, install, start };
