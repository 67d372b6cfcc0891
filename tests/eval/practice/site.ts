import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { appFolder, onceFor, run } from '../apps/processes';
import libraries from './libraries.json';

const folder = () => appFolder('practice');
const modules = () => join(folder(), 'node_modules');
const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

export const escape = (value) => String(value ?? '').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const nextId = (rows) => Math.max(0, ...rows.map(({ id }) => id)) + 1;

async function install(source) {
  const pins = JSON.stringify(libraries);
  await onceFor(join(folder(), '.installed'), pins, async () => {
    writeFileSync(join(folder(), 'package.json'), pins);
    await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder() });
  });
  const entry = ['client.tsx', 'client.ts'].map((file) => join(source, file)).find(existsSync);
  if (!entry) return;
  const flags = ['--bundle', '--minify', '--jsx=automatic', '--tsconfig-raw={}', '--loader:.woff=dataurl'];
  // The project has its own copies of these, which lie nearer to the source than those that the other libraries use.
  flags.push(...['react', 'react-dom', 'vue', 'quill'].map((name) => `--alias:${name}=${join(modules(), name)}`));
  const out = `--outfile=${join(folder(), basename(source), 'client.js')}`;
  await run(join(modules(), '.bin', 'esbuild'), [entry, ...flags, '--loader:.woff2=dataurl', out], {
    env: { NODE_PATH: modules() },
  });
}

/** `/api/TABLE` and `/api/TABLE/ID`, for a site that draws itself in the browser. */
export function rest({ method, path, json, db }) {
  const [, table, id] = /^\/api\/(\w+)(?:\/(\d+))?$/.exec(path) ?? [];
  const rows = db[table];
  if (!rows) return undefined;
  if (!id && method === 'GET') return { json: rows };
  if (!id) return { status: 201, json: rows[rows.push({ ...json, id: nextId(rows) }) - 1] };
  const at = rows.findIndex((row) => row.id === Number(id));
  if (at < 0) return { status: 404, json: { message: 'Not found' } };
  if (method === 'DELETE') return { json: rows.splice(at, 1)[0] };
  return { json: method === 'GET' ? rows[at] : Object.assign(rows[at], json) };
}

function fileFor(name, path) {
  if (path.startsWith('/lib/')) return join(modules(), path.slice('/lib/'.length));
  return /^\/client\.(js|css)$/.test(path) ? join(folder(), name, path) : undefined;
}

/**
 * A made-up site, as the evaluation of real apps expects one. `seed()` gives `{ table: rows }`, each row with a numeric
 * `id`. `respond({ method, path, query, form, json, headers, db })` gives `{ html | json | redirect, status?, headers? }`,
 * or nothing for a 404. `/lib/…` serves the libraries, and `/client.js` and `/client.css` the bundle of `client.ts(x)`.
 */
export function practiceSite(source, { seed, respond }) {
  const name = basename(source);

  async function start() {
    let db = seed();
    const server = createServer(async (request, response) => {
      const { method, headers } = request;
      const { pathname: path, searchParams: query } = new URL(request.url, 'http://127.0.0.1');
      const file = fileFor(name, path);
      if (file && existsSync(file)) {
        const type = TYPES[extname(file)] ?? 'application/octet-stream';
        return response
          .writeHead(200, { 'content-type': type, 'cache-control': 'max-age=3600' })
          .end(readFileSync(file));
      }
      const body = await text(request);
      const json = body && headers['content-type']?.includes('json') ? JSON.parse(body) : undefined;
      const form = new URLSearchParams(json ? '' : body);
      const reply = respond({ method, path, query, form, json, headers, db }) ?? { status: 404, html: 'Not found' };
      if (reply.redirect) return response.writeHead(303, { location: reply.redirect, ...reply.headers }).end();
      const type = 'html' in reply ? 'text/html; charset=utf-8' : 'application/json';
      response.writeHead(reply.status ?? 200, { 'content-type': type, ...reply.headers });
      response.end(reply.html ?? JSON.stringify(reply.json));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const entries = ([table, rows]) => rows.map(({ id, ...fields }) => [`${table}/${id}`, structuredClone(fields)]);
    return {
      url: `http://127.0.0.1:${server.address().port}`,
      reset: async () => void (db = seed()),
      records: async () => Object.fromEntries(Object.entries(db).flatMap(entries)),
      signIn: async () => {},
      async close() {
        server.close();
        server.closeAllConnections();
      },
    };
  }

  return { name, install: () => install(source), start };
}
