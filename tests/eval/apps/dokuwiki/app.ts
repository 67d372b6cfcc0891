import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { appFolder, freePort, installOnce, removeFolder, serve, temporaryFolder } from '../processes';
import { installInto, PASSWORD, phpOptions } from './install';

const name = 'dokuwiki';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile());

const linesOf = (file) =>
  (existsSync(file) ? readFileSync(file, 'utf8') : '').split('\n').filter((line) => line && !line.startsWith('#'));

function readRecords(state) {
  const records = {};
  for (const file of filesIn(join(state, 'data/pages'))) {
    const id = file.replace(/\.txt$/, '').replaceAll('/', ':');
    // Saving an untouched page may change its last line break.
    records[`pages/${id}`] = { id, text: readFileSync(join(state, 'data/pages', file), 'utf8').trimEnd() };
  }
  for (const file of filesIn(join(state, 'data/media'))) {
    records[`media/${file.replaceAll('/', ':')}`] = { bytes: statSync(join(state, 'data/media', file)).size };
  }
  for (const line of linesOf(join(state, 'conf/users.auth.php'))) {
    const [login, password, name, mail, groups] = line.split(/(?<!\\):/);
    records[`users/${login}`] = { login, password, name, mail, groups: groups.split(',').sort().join() };
  }
  for (const line of linesOf(join(state, 'conf/acl.auth.php'))) {
    const [scope, who, level] = line.split(/\s+/);
    records[`acl/${scope} ${who}`] = { scope, who, level: Number(level) };
  }
  const settings = readFileSync(join(state, 'conf/local.php'), 'utf8').matchAll(/^\$conf\['(.+)'\] = '?(.*?)'?;$/gm);
  records['settings/site'] = Object.fromEntries([...settings].map(([, key, value]) => [key, value]));
  return records;
}

async function start() {
  const [root, pristine] = ['root', 'pristine'].map((part) => join(appFolder(name), part));
  const state = temporaryFolder(name);
  // Sessions hold the trail of visited pages, so a reset drops them too.
  const sessions = join(state, 'sessions');

  async function reset() {
    // Compiled styles and scripts take a second to rebuild and hold no data.
    for (const file of filesIn(state)) {
      if (!/^data\/cache\/.*\.(css|js)$/.test(file)) rmSync(join(state, file), { force: true });
    }
    // Empty folders would still show as namespaces.
    for (const folder of ['data/pages', 'data/media', 'data/locks']) removeFolder(join(state, folder));
    // A page newer than its history counts as edited from outside.
    cpSync(pristine, state, { recursive: true, preserveTimestamps: true });
    mkdirSync(sessions, { recursive: true });
  }

  await reset();
  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}`;
  const server = await serve(
    'php',
    [...phpOptions(root), '-d', `session.save_path=${sessions}`, '-S', host, '-t', join(root, 'usr/share/dokuwiki')],
    { env: { WIKI_STATE: state } },
    `${url}/doku.php`,
  );

  return {
    url,
    reset,
    records: async () => readRecords(state),
    async signIn(page) {
      await page.goto(`${url}/doku.php?id=start&do=login`);
      const signedIn = page.locator('#dokuwiki__usertools .logout');
      if (await signedIn.count()) return;
      await page.fill('#dw__login [name=u]', 'admin');
      await page.fill('#dw__login [name=p]', PASSWORD);
      await page.click('#dw__login [type=submit]');
      await signedIn.waitFor({ state: 'attached' });
    },
    async close() {
      await server.stop();
      removeFolder(state);
    },
  };
}

export default { name, install: () => installOnce(name, import.meta.dirname, installInto), start };
