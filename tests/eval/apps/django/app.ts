import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  appFolder,
  freePort,
  installOnce,
  pipInstall,
  removeFolder,
  run,
  serve,
  sqliteExecute,
  sqliteRecords,
  sqliteRestore,
  sqliteRows,
  temporaryFolder,
} from '../processes';

const name = 'django';

const TABLES = {
  company: 'select * from crm_company',
  customer: 'select * from crm_customer',
  product: 'select * from crm_product',
  invoice: 'select * from crm_invoice',
  user: 'select id, username, password, first_name, last_name, email, is_active, is_staff, is_superuser from auth_user',
  group: 'select * from auth_group',
};

const python = () => join(appFolder(name), 'venv', 'bin', 'python');
const pristine = () => join(appFolder(name), 'pristine.sqlite3');

const optionsFor = (database) => ({
  cwd: join(import.meta.dirname, 'project'),
  env: {
    DJANGO_SETTINGS_MODULE: 'settings',
    OFFICE_DATABASE: database,
    // Keeps compiled files out of the checkout.
    PYTHONPYCACHEPREFIX: join(appFolder(name), 'compiled'),
  },
});

export default {
  name,
  fresh: false,

  install: () =>
    installOnce(name, import.meta.dirname, async (folder) => {
      await pipInstall(folder, ['django==5.2.20']);
      rmSync(pristine(), { force: true });
      await run(python(), ['-m', 'django', 'migrate', '--run-syncdb'], optionsFor(pristine()));
      await run(python(), ['seed.py'], optionsFor(pristine()));
    }),

  async start() {
    const folder = temporaryFolder(name);
    const database = join(folder, 'db.sqlite3');
    copyFileSync(pristine(), database);
    const address = `127.0.0.1:${await freePort()}`;
    const url = `http://${address}`;
    // `--insecure` serves the admin's own styles and scripts while DEBUG is off.
    const args = ['-m', 'django', 'runserver', address, '--noreload', '--insecure'];
    const server = await serve(python(), args, optionsFor(database), `${url}/admin/login/`);
    return {
      url,
      async signIn(page) {
        await page.goto(`${url}/admin/`);
        if (!page.url().includes('/login/')) return;
        await page.fill('#id_username', 'admin');
        await page.fill('#id_password', 'evaluation');
        await page.press('#id_password', 'Enter');
        await page.waitForURL(`${url}/admin/`);
      },
      reset: async () => sqliteRestore(pristine(), database),
      execute: (sql) => sqliteExecute(database, sql),
      records: async () => sqliteRecords(database, TABLES),
      query: (sql) => sqliteRows(database, sql),
      async close() {
        await server.stop();
        removeFolder(folder);
      },
    };
  },
};
