import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  appFolder,
  freePort,
  installOnce,
  onceFor,
  removeFolder,
  run,
  serve,
  sqliteExecute,
  sqliteRecords,
  sqliteRestore,
  temporaryFolder,
} from '../processes';
import { seed } from './seed';

const name = 'directus';
const source = fileURLToPath(new URL('.', import.meta.url));
// Later releases ask for Node 22.
const VERSION = '11.3.5';
// Directus refuses an account whose address ends in .example.
const ADMIN = { email: 'robin@fernway.example.com', password: 'fernway-admin' };

const modules = () => join(appFolder(name), 'package', 'node_modules');
// The `directus` command is this one with an update check in front.
const cli = () => join(modules(), '@directus', 'api', 'dist', 'cli', 'run.js');
const database = (folder) => join(folder, 'data.db');

async function installPackage(cwd) {
  await Promise.all(['g++', 'make', 'python3'].map((tool) => run(tool, ['--version']))).catch((cause) => {
    throw new Error('Directus compiles its SQLite driver: apt-get install g++ make python3', { cause });
  });
  removeFolder(cwd);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, dependencies: { directus: VERSION } }));
  await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd });
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, 'include', 'node', 'node.h')) ? { npm_config_nodedir: prefix } : {};
  // Unoptimised code compiles several times faster, and the database is tiny.
  const env = { ...headers, npm_config_build_from_source: 'true', CFLAGS: '-O0', CXXFLAGS: '-O0', JOBS: '2' };
  await run('npm', ['rebuild', 'sqlite3'], { cwd, env });
  // Always imported and slow to compile, but only sandboxed extensions and script steps in flows call it.
  writeFileSync(join(modules(), 'isolated-vm', 'isolated-vm.js'), 'module.exports = {};\n');
}

/** The options of a Directus process that keeps its data in `folder`. */
function site(folder) {
  for (const child of ['uploads', 'extensions']) mkdirSync(join(folder, child), { recursive: true });
  const env = {
    DB_CLIENT: 'sqlite3',
    DB_FILENAME: database(folder),
    SECRET: 'fernway-walks-evaluation-signing-secret',
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    LOG_LEVEL: 'warn',
    LOGIN_STALL_TIME: '0',
    TELEMETRY: 'false',
    // Mail is piped to a command that drops it.
    EMAIL_TRANSPORT: 'sendmail',
    EMAIL_SENDMAIL_PATH: 'true',
    // On a busy machine it would answer 503.
    PRESSURE_LIMITER_ENABLED: 'false',
  };
  return { cwd: folder, env };
}

async function launch(folder) {
  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const { cwd, env } = site(folder);
  // Directus asks itself for the marketplace, and finds none.
  const address = { HOST: '127.0.0.1', PORT: port, PUBLIC_URL: url, MARKETPLACE_REGISTRY: url };
  const options = { cwd, env: { ...env, ...address } };
  return { url, ...(await serve(process.execPath, [cli(), 'start'], options, `${url}/server/ping`)) };
}

/** Resolves with `call(method, path, body)`, which uses the REST API as the administrator. */
async function connect(url) {
  const headers = { 'content-type': 'application/json' };
  async function call(method, path, body) {
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} failed (${response.status}): ${text}`);
    return text ? JSON.parse(text).data : undefined;
  }
  headers.authorization = `Bearer ${(await call('POST', '/auth/login', ADMIN)).access_token}`;
  return call;
}

const install = () =>
  installOnce(name, source, async (folder) => {
    await onceFor(join(folder, '.package'), VERSION, () => installPackage(join(folder, 'package')));
    const pristine = join(folder, 'site');
    removeFolder(pristine);
    await run(process.execPath, [cli(), 'bootstrap'], site(pristine));
    const server = await launch(pristine);
    try {
      await seed(await connect(server.url));
    } finally {
      await server.stop();
    }
  });

const QUERIES = {
  tours: `select id, status, title, difficulty, price, distance_km, next_departure, featured, dog_friendly, summary,
    (select name from regions where id = t.region) region, (select name from guides where id = t.guide) guide
    from tours t`,
  bookings: `select id, status, customer, email, walk_date, party_size, paid, notes,
    (select title from tours where id = b.tour) tour from bookings b`,
  guides: `select id, name, email, phone, contract, first_aid_expires, drives_minibus,
    (select name from regions where id = g.home_region) home_region from guides g`,
  regions: 'select id, name, country, meeting_point from regions',
  users: `select id, first_name, last_name, email, password, title, location, description, tags, status, language,
    appearance, avatar, token, email_notifications, (select name from directus_roles where id = u.role) role
    from directus_users u`,
  roles: 'select id, name, description, icon, parent from directus_roles',
  policies: 'select id, name, admin_access, app_access, enforce_tfa from directus_policies',
  access: 'select id, role, user, policy from directus_access',
  permissions: 'select * from directus_permissions',
  comments: 'select id, collection, item, comment from directus_comments',
  bookmarks: 'select id, bookmark name, collection from directus_presets where bookmark is not null',
  shares: 'select id, name, collection, item from directus_shares',
  files: 'select id, title, folder from directus_files',
  folders: 'select id, name, parent from directus_folders',
  dashboards: 'select id, name from directus_dashboards',
  flows: 'select id, name, status from directus_flows',
  collections: 'select collection id, * from directus_collections',
  fields: 'select * from directus_fields',
  settings: 'select * from directus_settings',
};
const BOOLEANS = ['featured', 'dog_friendly', 'paid', 'drives_minibus'];
const DATES = ['next_departure', 'walk_date', 'first_aid_expires'];

/** Links are given by name and dates as YYYY-MM-DD. */
function readRecords(file) {
  const records = sqliteRecords(file, QUERIES);
  for (const record of Object.values(records)) {
    for (const [field, value] of Object.entries(record)) {
      if (BOOLEANS.includes(field)) record[field] = Boolean(value);
      // Stored as milliseconds since 1970 or as text, depending on how it was written.
      if (DATES.includes(field) && value !== null) record[field] = new Date(value).toISOString().slice(0, 10);
    }
  }
  return records;
}

// Directus remembers each list's search, filter and page size. That is no record, so it would outlive its task.
const FORGET_BROWSING = `delete from directus_presets where user is not null and bookmark is null;
  update directus_users set last_page = null;`;

async function start() {
  const pristine = database(join(appFolder(name), 'site'));
  const folder = temporaryFolder(name);
  copyFileSync(pristine, database(folder));
  const { url, stop } = await launch(folder);
  return {
    url,
    async signIn(page) {
      sqliteExecute(database(folder), FORGET_BROWSING);
      // A reset leaves the browser with a cookie that the server no longer knows.
      await page.context().clearCookies({ name: 'directus_session_token' });
      const response = await page.request.post(`${url}/auth/login`, { data: { ...ADMIN, mode: 'session' } });
      if (!response.ok()) throw new Error(`Directus refused the sign-in: ${await response.text()}`);
    },
    async reset() {
      sqliteRestore(pristine, database(folder));
      removeFolder(join(folder, 'uploads'));
      mkdirSync(join(folder, 'uploads'));
      const call = await connect(url);
      await call('POST', '/utils/cache/clear?system');
    },
    records: async () => readRecords(database(folder)),
    async close() {
      await stop();
      removeFolder(folder);
    },
  };
}

export default { name, fresh: true, install, start };
