import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  appFolder,
  freePort,
  installOnce,
  removeFolder,
  run,
  serve,
  sqliteRestore,
  temporaryFolder,
} from '../processes';
import { readRecords } from './records';
import seed, { ADMIN } from './seed';

const name = 'mediawiki';
const source = fileURLToPath(new URL('.', import.meta.url));
// Where Debian's package puts it.
const CODE = '/usr/share/mediawiki';
const PASSWORD = 'curtain-up-at-eight';

const environment = (wiki) => ({ MW_INSTALL_PATH: CODE, MW_CONFIG_FILE: join(wiki, 'settings.php') });

async function checkPackages() {
  const modules = await run('php', ['-m']).catch(() => '');
  const defines = join(CODE, 'includes', 'Defines.php');
  const found = existsSync(defines) && readFileSync(defines, 'utf8').includes("'MW_VERSION', '1.39.");
  if (found && ['pdo_sqlite', 'intl'].every((module) => modules.includes(module))) return;
  throw new Error(
    'MediaWiki 1.39 is needed. On Debian 12: apt-get install --no-install-recommends mediawiki php-cli php-sqlite3 php-intl procps',
  );
}

async function install() {
  await checkPackages();
  await installOnce(name, source, async (folder) => {
    const wiki = join(folder, 'wiki');
    const php = (args, input) => run('php', args, { env: environment(wiki), input });
    removeFolder(wiki);
    mkdirSync(wiki);
    const options = {
      dbtype: 'sqlite',
      dbname: 'wiki',
      dbpath: wiki,
      confpath: wiki,
      server: 'http://127.0.0.1:1',
      scriptpath: '',
      skins: 'Vector',
      pass: PASSWORD,
    };
    const flags = Object.entries(options).map(([option, value]) => `--${option}=${value}`);
    await php([join(CODE, 'maintenance', 'install.php'), ...flags, 'Harbourlight Wiki', ADMIN]);
    // Each start works on a copy of the folder.
    const written = join(wiki, 'LocalSettings.php');
    writeFileSync(
      written,
      readFileSync(written, 'utf8').replace(/^\$wgSQLiteDataDir = .*/m, '$wgSQLiteDataDir = __DIR__;'),
    );
    cpSync(join(source, 'settings.php'), join(wiki, 'settings.php'));
    await php([join(source, 'seed.php')], JSON.stringify(seed));
    await php([join(CODE, 'maintenance', 'runJobs.php')]);
  });
}

/** PHP's workers outlive the server that forked them, so they are ended one by one. */
async function servePhp(wiki, url) {
  const pidFile = join(wiki, 'server.pid');
  const php = ['php', '-d', 'opcache.enable_cli=1', '-S', new URL(url).host, '-t', CODE];
  const server = await serve(
    'sh',
    ['-c', 'echo $$ > "$0" && exec "$@"', pidFile, ...php],
    { env: { ...environment(wiki), WIKI_URL: url, PHP_CLI_SERVER_WORKERS: '4' } },
    `${url}/index.php/Main_Page`,
  );
  const workers = (await run('pgrep', ['-P', readFileSync(pidFile, 'utf8').trim()])).trim().split('\n');
  function endWorkers() {
    for (const worker of workers) {
      try {
        process.kill(Number(worker), 'SIGKILL');
      } catch (error) {
        if (error.code !== 'ESRCH') throw error;
      }
    }
  }
  process.on('exit', endWorkers);
  return {
    async stop() {
      process.off('exit', endWorkers);
      endWorkers();
      await server.stop();
    },
  };
}

async function start() {
  const pristine = join(appFolder(name), 'wiki');
  const wiki = temporaryFolder(name);
  const url = `http://127.0.0.1:${await freePort()}`;
  cpSync(pristine, wiki, { recursive: true });
  const server = await servePhp(wiki, url);
  return {
    url,
    async signIn(page) {
      await page.goto(`${url}/index.php?title=Special:UserLogin`);
      const signedIn = page.locator('#pt-logout');
      if (await signedIn.count()) return;
      await page.fill('[name=wpName]', ADMIN);
      await page.fill('[name=wpPassword]', PASSWORD);
      await page.click('#wpLoginAttempt');
      await signedIn.waitFor();
    },
    async reset() {
      for (const file of ['wiki_jobqueue.sqlite', 'wiki.sqlite']) sqliteRestore(join(pristine, file), join(wiki, file));
    },
    records: async () => readRecords(join(wiki, 'wiki.sqlite')),
    async close() {
      await server.stop();
      removeFolder(wiki);
    },
  };
}

export default { name, fresh: true, install, start };
