import { cpSync, mkdirSync } from 'node:fs';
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
  temporaryFolder,
} from '../processes';
import { readRecords } from './records';

const name = 'wagtail';
const source = fileURLToPath(new URL('./project', import.meta.url));
const PASSWORD = 'riverside-admin';

const python = () => join(appFolder(name), 'venv', 'bin', 'python');
const options = (data, env) => ({
  cwd: join(appFolder(name), 'project'),
  env: { DJANGO_SETTINGS_MODULE: 'settings', CENTRE_DATA: data, ...env },
});

const install = () =>
  installOnce(name, source, async (folder) => {
    await pipInstall(folder, ['wagtail==8.0.1', 'Django==5.2.20']);
    const [project, data] = [join(folder, 'project'), join(folder, 'data')];
    [project, data].forEach(removeFolder);
    cpSync(source, project, { recursive: true });
    mkdirSync(data);
    await run(python(), ['-m', 'django', 'makemigrations', 'centre'], options(data));
    await run(python(), ['-m', 'django', 'migrate'], options(data));
    await run(python(), ['seed.py'], options(data, { CENTRE_PASSWORD: PASSWORD }));
  });

async function start() {
  const folder = temporaryFolder(name);
  const [pristine, data] = [join(folder, 'pristine'), join(folder, 'data')];
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  cpSync(join(appFolder(name), 'data'), pristine, { recursive: true });
  // Wagtail builds a page's full address from the port that its site stores.
  const setPort = `import sqlite3
with sqlite3.connect('db.sqlite3') as db: db.execute('update wagtailcore_site set port = ${port}')`;
  await run(python(), ['-c', setPort], { cwd: pristine });
  cpSync(pristine, data, { recursive: true });
  const server = await serve(
    python(),
    // --insecure serves the static files without debug pages.
    ['-m', 'django', 'runserver', `127.0.0.1:${port}`, '--noreload', '--insecure'],
    options(data, { CENTRE_URL: url }),
    `${url}/admin/login/`,
  );
  return {
    url,
    async signIn(page) {
      await page.goto(`${url}/admin/`);
      if (!page.url().includes('/login/')) return;
      await page.fill('#id_username', 'admin');
      await page.fill('#id_password', PASSWORD);
      await page.press('#id_password', 'Enter');
      await page.waitForURL(`${url}/admin/`);
    },
    async reset() {
      sqliteRestore(join(pristine, 'db.sqlite3'), join(data, 'db.sqlite3'));
      removeFolder(join(data, 'media'));
      cpSync(join(pristine, 'media'), join(data, 'media'), { recursive: true });
    },
    records: async () => readRecords(join(data, 'db.sqlite3')),
    async close() {
      await server.stop();
      removeFolder(folder);
    },
  };
}

export default { name, fresh: true, install, start };
