import { execFile, execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cacheFolder } from '../../../scripts/encoder-model';

const MAX_OUTPUT = 64 * 1024 * 1024;
const START_MS = 120_000;

/** Where an app is installed, outside the checkout so that every checkout shares it. */
export function appFolder(name) {
  const folder = join(cacheFolder(), 'apps', name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

export const temporaryFolder = (name) => mkdtempSync(join(tmpdir(), `deckhand-${name}-`));

export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** Resolves with what a command prints, or throws with it. `env` adds to the environment; `input` is its stdin. */
export function run(command, args = [], { env, input, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const settings = { maxBuffer: MAX_OUTPUT, ...options, env: { ...process.env, ...env } };
    const child = execFile(command, args, settings, (error, stdout, stderr) => {
      if (error) reject(new Error(`${command} ${args.join(' ')} failed (${error.code}):\n${stdout}${stderr}`));
      else resolve(stdout);
    });
    // A command that ends without reading its input reports through its exit code.
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Runs `install` unless it last succeeded with the same `key`. */
export async function onceFor(marker, key, install) {
  if (existsSync(marker) && readFileSync(marker, 'utf8') === key) return;
  rmSync(marker, { force: true });
  await install();
  writeFileSync(marker, key);
}

/** Installs `name==version` pins into `folder`/venv, and resolves with its `bin` folder. */
export async function pipInstall(folder, pins) {
  const loose = pins.find((pin) => !pin.includes('=='));
  if (loose) throw new Error(`${loose} needs a version, or results would drift with its releases.`);
  const venv = join(folder, 'venv');
  await onceFor(join(venv, '.pins'), pins.join(' '), async () => {
    await run('python3', ['-m', 'venv', '--clear', venv]);
    await run(join(venv, 'bin', 'pip'), ['install', '--quiet', '--disable-pip-version-check', ...pins]);
  });
  return join(venv, 'bin');
}

/** Calls `install(appFolder(name))` when the files in `sourceFolder`, other than its tasks, have changed. */
export function installOnce(name, sourceFolder, install) {
  const hash = createHash('sha256');
  const files = readdirSync(sourceFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => !/^tasks.*\.ts$|\.pyc$/.test(basename(file)))
    .sort();
  for (const file of files) hash.update(relative(sourceFolder, file)).update(readFileSync(file));
  const folder = appFolder(name);
  return onceFor(join(folder, '.installed'), hash.digest('hex'), () => install(folder));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const answers = (url) =>
  fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(10_000) }).then(
    (response) => response.arrayBuffer().then(() => true),
    () => false,
  );

/** Starts a server and resolves with `{ stop }` once `url` answers. `env` adds to the environment. */
export async function serve(command, args, { env, ...options } = {}, url) {
  const child = spawn(command, args, {
    ...options,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  let ended = false;
  const keep = (chunk) => (output = (output + chunk).slice(-4000));
  child.stdout.on('data', keep);
  child.stderr.on('data', keep);
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  const exit = new Promise((resolve) => child.on('exit', resolve).on('error', (error) => resolve(keep(error))));
  exit.then(() => {
    ended = true;
    process.off('exit', kill);
  });

  async function stop() {
    child.kill();
    const patience = setTimeout(kill, 3000);
    await exit;
    clearTimeout(patience);
  }

  const deadline = Date.now() + START_MS;
  while (!(await answers(url))) {
    if (ended || Date.now() > deadline) {
      await stop();
      throw new Error(`${command} did not answer at ${url}:\n${output}`);
    }
    await sleep(150);
  }
  return { stop };
}

// Node 20 has no SQLite of its own, and Python is needed for the apps anyway.
const python = (script, ...args) =>
  execFileSync('python3', ['-c', `import json, sqlite3, sys\n${script}`, ...args], {
    encoding: 'utf8',
    maxBuffer: MAX_OUTPUT,
  });

/** The rows of a query, as objects. */
export function sqliteRows(file, sql) {
  const script = `db = sqlite3.connect(sys.argv[1], timeout=30, isolation_level=None)
db.row_factory = sqlite3.Row
print(json.dumps([dict(row) for row in db.execute(sys.argv[2])], default=bytes.hex))`;
  return JSON.parse(python(script, file, sql));
}

export function sqliteExecute(file, sql) {
  python('sqlite3.connect(sys.argv[1], timeout=30).executescript(sys.argv[2])', file, sql);
}

/** Overwrites one database with another under SQLite's own locks, so a running server may keep it open. */
export function sqliteRestore(from, to) {
  python('sqlite3.connect(sys.argv[1]).backup(sqlite3.connect(sys.argv[2], timeout=30))', from, to);
}

/** `{ 'table/id': fields }` from `{ table: query }`, in one process and one transaction. Each query selects an `id`. */
export function sqliteRecords(file, queries) {
  const script = `db = sqlite3.connect(sys.argv[1], timeout=30)
db.row_factory = sqlite3.Row
db.execute('begin')
print(json.dumps([[table, dict(row)] for table, sql in json.loads(sys.argv[2]).items() for row in db.execute(sql)]))`;
  const rows = JSON.parse(python(script, file, JSON.stringify(queries)));
  return Object.fromEntries(rows.map(([table, { id, ...fields }]) => [`${table}/${id}`, fields]));
}
