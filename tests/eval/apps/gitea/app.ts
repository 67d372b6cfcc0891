import { copyFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  appFolder,
  freePort,
  installOnce,
  onceFor,
  removeFolder,
  run,
  serve,
  sqliteRestore,
  temporaryFolder,
} from '../processes';
import { readRecords } from './records';
import { OWNER, PASSWORD, seed } from './seed';

const name = 'gitea';
const PACKAGE = 'gitea=1.25.5';

// Gitea refuses to run as root, so root runs it as `nobody`, which then needs the system's git.
const ACCOUNT = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

const program = () => join(appFolder(name), 'program');
const pristine = () => join(appFolder(name), 'pristine');

// No index, cache or queue outside the database, so that putting the database back is a whole reset.
const configuration = (folder, port) => `APP_NAME = Bakery Code
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${join(folder, 'gitea.db')}
[repository]
ROOT = ${join(folder, 'repositories')}
[security]
INSTALL_LOCK = true
[indexer]
ISSUE_INDEXER_TYPE = db
[cache]
ITEM_TTL = -1
[queue]
TYPE = channel
[cron.update_checker]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[actions]
ENABLED = false
[log]
LEVEL = Warn
`;

const handOver = async (path) => ACCOUNT.uid && run('chown', ['-R', `${ACCOUNT.uid}:${ACCOUNT.gid}`, path]);

/** A temporary work folder with its own copy of the program, since `nobody` cannot reach root's cache. */
async function workspace(data) {
  const folder = temporaryFolder(name);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const binary = join(folder, 'gitea');
  if (data) cpSync(data, folder, { recursive: true });
  copyFileSync(join(program(), 'bin', 'gitea'), binary);
  mkdirSync(join(folder, 'custom', 'conf'), { recursive: true });
  writeFileSync(join(folder, 'custom', 'conf', 'app.ini'), configuration(folder, port));
  await handOver(folder);
  const env = {
    GITEA_WORK_DIR: folder,
    HOME: folder,
    PATH: [join(program(), 'bin'), process.env.PATH].join(delimiter),
    ...(ACCOUNT.uid && { USER: 'nobody' }),
  };
  const options = { ...ACCOUNT, cwd: folder, env };
  return {
    folder,
    url,
    gitea: (...args) => run(binary, args, options),
    web: () => serve(binary, ['web'], options, `${url}/user/login`),
  };
}

async function install(home) {
  await onceFor(join(home, '.package'), PACKAGE, () =>
    run('micromamba', ['create', '--yes', '--prefix', program(), '--channel', 'conda-forge', PACKAGE]),
  );
  const { folder, url, gitea, web } = await workspace();
  try {
    await gitea('migrate');
    const account = ['--username', OWNER, '--password', PASSWORD, '--email', `${OWNER}@bakery.example`];
    await gitea('admin', 'user', 'create', '--admin', '--must-change-password=false', ...account);
    const server = await web();
    await seed(url).finally(server.stop);
    removeFolder(pristine());
    for (const kept of ['repositories', join('data', 'avatars')]) {
      cpSync(join(folder, kept), join(pristine(), kept), { recursive: true });
    }
    sqliteRestore(join(folder, 'gitea.db'), join(pristine(), 'gitea.db'));
  } finally {
    removeFolder(folder);
  }
}

export default {
  name,
  fresh: false,
  install: () => installOnce(name, import.meta.dirname, install),

  async start() {
    const { folder, url, gitea, web } = await workspace(pristine());
    const database = join(folder, 'gitea.db');
    const repositories = join(folder, 'repositories');
    const spare = join(folder, 'spare');
    // Each repository's git hooks name the folder that they were written in.
    await gitea('admin', 'regenerate', 'hooks');
    cpSync(repositories, spare, { recursive: true });
    const server = await web();
    return {
      url,
      async signIn(page) {
        await page.goto(`${url}/user/login`);
        if (!page.url().includes('/user/login')) return;
        await page.fill('#user_name', OWNER);
        await page.fill('#password', PASSWORD);
        await page.press('#password', 'Enter');
        await page.waitForURL(({ pathname }) => pathname !== '/user/login');
      },
      async reset() {
        sqliteRestore(join(pristine(), 'gitea.db'), database);
        removeFolder(repositories);
        cpSync(spare, repositories, { recursive: true });
        await handOver(repositories);
      },
      records: async () => readRecords(database),
      async close() {
        await server.stop();
        removeFolder(folder);
      },
    };
  },
};
