import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { appFolder, freePort, installOnce, removeFolder, run, temporaryFolder } from '../processes';
import { parseRecords, QUERY } from './records';
import * as seed from './seed';

const name = 'wordpress';
const source = fileURLToPath(new URL('.', import.meta.url));
const PACKAGES = 'wordpress wordpress-theme-twentytwentythree mariadb-server php-cli php-mysql php-gd';
const STOCK = '/usr/share/wordpress';
const MARIADBD = '/usr/sbin/mariadbd';
const START_MS = 60_000;
const DATABASE_FLAGS = [
  // MyISAM tables are quick to empty and refill.
  '--default-storage-engine=MyISAM',
  '--innodb-log-file-size=4M',
  '--innodb-buffer-pool-size=16M',
  ...(process.getuid?.() === 0 ? ['--user=root'] : []),
];

async function checkPackages() {
  const modules = await run('php', ['-m']).catch(() => '');
  const files = [join(STOCK, 'wp-content', 'themes', 'twentytwentythree'), MARIADBD];
  if (files.every((file) => existsSync(file)) && /^mysqli$/m.test(modules) && /^gd$/m.test(modules)) return;
  throw new Error(`WordPress needs Debian 12's packages: apt-get install ${PACKAGES}`);
}

/**
 * Starts a server and resolves with `{ stop }` once `probe` succeeds. PHP's workers outlive their parent, so the server
 * gets a process group of its own, under a shell that ends the group when its stdin closes.
 */
async function serveGroup(command, args, env, probe) {
  const child = spawn('sh', ['-c', '"$@" & read -r line; kill 0', 'sh', command, ...args], {
    detached: true,
    env: { ...process.env, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output = (output + chunk).slice(-4000)));
  const closed = new Promise((resolve) => child.on('close', resolve));
  async function stop() {
    child.stdin.end();
    await closed;
  }
  const deadline = Date.now() + START_MS;
  while (
    !(await probe().then(
      () => true,
      () => false,
    ))
  ) {
    if (Date.now() > deadline) {
      await stop();
      throw new Error(`${command} did not start:\n${output}`);
    }
    await sleep(150);
  }
  return { stop };
}

async function startDatabase(data, socket) {
  const client = ['--no-defaults', `--socket=${socket}`, '--user=root', '--default-character-set=utf8mb4'];
  const sql = (input) => run('mariadb', [...client, '--batch', '--raw', '--skip-column-names'], { input });
  const args = ['--no-defaults', `--datadir=${data}`, `--socket=${socket}`, '--skip-networking', ...DATABASE_FLAGS];
  return { sql, ...(await serveGroup(MARIADBD, args, {}, () => sql('select 1'))) };
}

async function install() {
  await checkPackages();
  await installOnce(name, source, async (folder) => {
    const [site, data] = [join(folder, 'site'), join(folder, 'data')];
    [site, data].forEach(removeFolder);
    // Debian's .htaccess leads to /etc, which may be closed to this account, and PHP's server has no use for it.
    await run('sh', ['-c', 'mkdir "$2" && cp -RL "$1"/* "$2"', 'sh', STOCK, site]);
    await run('cp', ['-R', join(source, 'site'), folder]);
    await run('mariadb-install-db', [
      '--no-defaults',
      `--datadir=${data}`,
      '--auth-root-authentication-method=normal',
      '--skip-test-db',
      ...DATABASE_FLAGS,
    ]);
    const scratch = temporaryFolder(name);
    const socket = join(scratch, 'socket');
    const database = await startDatabase(data, socket);
    try {
      await database.sql('create database wordpress');
      await run('php', [join(source, 'seed.php')], {
        cwd: site,
        env: { WORDPRESS_SOCKET: socket, WORDPRESS_URL: 'http://alderbrook.example' },
        input: JSON.stringify({ ...seed }),
      });
    } finally {
      await database.stop();
      removeFolder(scratch);
    }
  });
}

async function start() {
  const folder = temporaryFolder(name);
  const [site, data, socket] = ['site', 'data', 'socket'].map((part) => join(folder, part));
  await run('cp', ['-R', join(appFolder(name), 'site'), join(appFolder(name), 'data'), folder]);
  // A MyISAM database is just its folder, so this gives the server a second one to reset from.
  await run('cp', ['-R', join(data, 'wordpress'), join(data, 'pristine')]);
  const database = await startDatabase(data, socket);
  const tables = (await database.sql('show tables from pristine')).trim().split('\n');
  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}`;
  const server = await serveGroup(
    'php',
    ['-d', 'opcache.enable=1', '-d', 'opcache.enable_cli=1', '-d', 'display_errors=0', '-S', host, '-t', site],
    { PHP_CLI_SERVER_WORKERS: '4', WORDPRESS_SOCKET: socket, WORDPRESS_URL: url },
    () => fetch(`${url}/wp-login.php`, { signal: AbortSignal.timeout(20_000) }).then((response) => response.text()),
  ).catch(async (error) => {
    await database.stop();
    throw error;
  });
  return {
    url,
    async signIn(page) {
      await page.goto(`${url}/wp-admin/`);
      const signedIn = page.locator('#adminmenu');
      if (await signedIn.count()) return;
      await page.fill('#user_login', 'admin');
      await page.fill('#user_pass', seed.password);
      await page.press('#user_pass', 'Enter');
      await signedIn.waitFor({ state: 'attached' });
    },
    async reset() {
      // Locked, so that a request still in flight never finds the options empty.
      const locks = tables.map((table) => `wordpress.${table} write, pristine.${table} read`);
      const refills = tables.map(
        (table) => `truncate wordpress.${table}; insert into wordpress.${table} select * from pristine.${table};`,
      );
      await database.sql(`set sql_mode = ''; lock tables ${locks}; ${refills.join(' ')} unlock tables;`);
      removeFolder(join(site, 'wp-content', 'uploads'));
    },
    records: async () => parseRecords(await database.sql(`use wordpress;\n${QUERY}`)),
    async close() {
      await server.stop();
      await database.stop();
      removeFolder(folder);
    },
  };
}

export default { name, fresh: true, install, start };
