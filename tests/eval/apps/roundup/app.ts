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
  sqliteRestore,
  sqliteRecords,
  temporaryFolder,
} from '../processes';

const name = 'roundup';
const source = fileURLToPath(new URL('.', import.meta.url));
const PASSWORD = 'spokes-admin';
const PLACEHOLDER_URL = 'http://127.0.0.1:1';
// Roundup's server must not run as root, so root starts it as nobody.
const ACCOUNT = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
const SETTINGS = [
  'tracker_name=Spokes Hire issues',
  `tracker_web=${PLACEHOLDER_URL}/issues/`,
  'mail_domain=spokes.example',
  'mail_host=mail.invalid',
  // With a debug file, mail is written there and never sent.
  'mail_debug=mail.log',
  // Signing in before each task would trip the limit.
  'web_login_attempts_min=0',
];

const install = () =>
  installOnce(name, source, async (folder) => {
    const bin = await pipInstall(folder, ['roundup==2.6.0']);
    const tracker = join(folder, 'tracker');
    const admin = (...args) => run(join(bin, 'roundup-admin'), ['-i', tracker, ...args], { cwd: folder });
    removeFolder(tracker);
    await admin('install', 'classic', 'sqlite', SETTINGS.join(','));
    await admin('initialise', PASSWORD);
    await run(join(bin, 'python'), [join(source, 'seed.py'), tracker], { cwd: folder });
  });

async function handOver(folder) {
  if (ACCOUNT.uid) await run('chown', ['-R', `${ACCOUNT.uid}:${ACCOUNT.gid}`, folder]);
}

const linked = (property, table, column) => `(select json_group_array(t.${column}) from issue_${property} l
  join _${table} t on t.id = l.linkid where l.nodeid = i.id)`;

const QUERIES = {
  issue: `select id, _title title,
    (select _name from _priority where id = i._priority) priority,
    (select _name from _status where id = i._status) status,
    (select _username from _user where id = i._assignedto) assignedto,
    ${linked('keyword', 'keyword', '_name')} keywords, ${linked('nosy', 'user', '_username')} nosy,
    ${linked('superseder', 'issue', 'id')} superseder, ${linked('files', 'file', '_name')} files,
    ${linked('messages', 'msg', 'id')} messages from _issue i`,
  user: `select id, _username username, _realname realname, _address address, _phone phone, _roles roles,
    _organisation organisation, _timezone timezone, _alternate_addresses alternates, _password password from _user`,
  keyword: 'select id, _name name from _keyword',
  priority: 'select id, _name name from _priority',
  status: 'select id, _name name from _status',
  query: 'select id, _name name, _url url from _query',
};

/** Links are given by name and messages by text, oldest first. A retired record counts as deleted. */
function readRecords(data) {
  // The note box wraps hard, so line breaks are not the writer's.
  const message = (id) =>
    readFileSync(join(data, 'files', 'msg', String(Math.floor(id / 1000)), `msg${id}`), 'utf8')
      .replace(/\s+/g, ' ')
      .trim();
  const current = Object.entries(QUERIES).map(([table, sql]) => [table, `${sql} where __retired__ = 0`]);
  const records = sqliteRecords(join(data, 'db'), Object.fromEntries(current));
  for (const [key, record] of Object.entries(records)) {
    if (!key.startsWith('issue/')) continue;
    for (const field of ['keywords', 'nosy', 'superseder', 'files']) record[field] = JSON.parse(record[field]).sort();
    record.messages = JSON.parse(record.messages)
      .sort((a, b) => a - b)
      .map(message);
  }
  return records;
}

async function start() {
  const pristine = join(appFolder(name), 'tracker');
  const tracker = temporaryFolder(name);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  cpSync(pristine, tracker, { recursive: true });
  const config = join(tracker, 'config.ini');
  writeFileSync(config, readFileSync(config, 'utf8').replace(`${PLACEHOLDER_URL}/`, `${url}/`));
  // The install folder may be closed to the server's account. Roundup is pure Python, so a copy runs on any python3.
  const library = join(tracker, 'python');
  const installed = await run(join(appFolder(name), 'venv', 'bin', 'python'), [
    '-c',
    'import roundup; print(roundup.__path__[0])',
  ]);
  cpSync(installed.trim(), join(library, 'roundup'), { recursive: true });
  await handOver(tracker);
  const server = await serve(
    'python3',
    // Threads, because forked children would outlive the server.
    [
      '-m',
      'roundup.scripts.roundup_server',
      '-n',
      '127.0.0.1',
      '-p',
      String(port),
      '-t',
      'thread',
      `issues=${tracker}`,
    ],
    { cwd: tracker, env: { PYTHONPATH: library, HOME: tracker }, ...ACCOUNT },
    `${url}/issues/`,
  );
  return {
    url,
    async signIn(page) {
      await page.goto(`${url}/issues/`);
      const signedIn = page.getByRole('link', { name: 'Logout' });
      if (await signedIn.count()) return;
      await page.fill('[name=__login_name]', 'admin');
      await page.fill('[name=__login_password]', PASSWORD);
      await page.press('[name=__login_password]', 'Enter');
      await signedIn.waitFor();
    },
    async reset() {
      sqliteRestore(join(pristine, 'db', 'db'), join(tracker, 'db', 'db'));
      removeFolder(join(tracker, 'db', 'files'));
      cpSync(join(pristine, 'db', 'files'), join(tracker, 'db', 'files'), { recursive: true });
      await handOver(join(tracker, 'db'));
    },
    records: async () => readRecords(join(tracker, 'db')),
    async close() {
      await server.stop();
      removeFolder(tracker);
    },
  };
}

export default { name, fresh: true, install, start };
