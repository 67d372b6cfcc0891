import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { serveHttp } from './server';

const TOKEN = 'vault-key';

export function splitNote(note) {
  const [, block, body] = /^---\n([\s\S]*?\n)---\n([\s\S]*)$/.exec(note);
  return { fields: parse(block), body };
}

/** The Local REST API plugin over real files. `fault(request)` may answer `drop` (unheard) or `lose` (done, unanswered). */
export async function startVault({ version = '5.1.0' } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'deckhand-vault-'));
  const files = () =>
    readdirSync(root, { recursive: true })
      .filter((path) => statSync(join(root, path)).isFile())
      .sort();
  const read = (path) => readFileSync(join(root, path), 'utf8');
  function write(path, content) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  const error = (errorCode) => [Math.floor(errorCode / 100), { errorCode, message: 'Refused' }];

  function patch(path, { headers }, body) {
    const usesHeaders = 'operation' in headers;
    if (usesHeaders !== version.startsWith('4')) return error(40084);
    const { target, value } = usesHeaders ? { target: headers.target, value: JSON.parse(body) } : JSON.parse(body);
    const note = splitNote(read(path));
    write(path, `---\n${stringify({ ...note.fields, [target]: value })}---\n${note.body}`);
    return [200, read(path)];
  }

  function answer(request, body) {
    const url = new URL(request.url, 'http://vault');
    const authenticated = request.headers.authorization === `Bearer ${TOKEN}`;
    if (url.pathname === '/') return [200, { status: 'OK', authenticated, versions: { self: version } }];
    if (!authenticated) return error(40101);
    if (url.pathname === '/search/simple/' && request.method === 'POST') {
      const query = url.searchParams.get('query');
      const found = files().filter((path) => `${path} ${read(path)}`.toLowerCase().includes(query.toLowerCase()));
      return [
        200,
        found.map((filename) => ({ filename, score: 1, matches: [{ context: read(filename).slice(0, 100) }] })),
      ];
    }
    const path = decodeURIComponent(url.pathname.replace('/vault/', ''));
    if (path.split('/').includes('..')) return error(40021);
    const exists = existsSync(join(root, path));
    if (request.method === 'GET') return exists ? [200, read(path)] : error(40400);
    if (request.method === 'PATCH') return exists ? patch(path, request, body.toString()) : error(40400);
    write(path, request.method === 'POST' && exists ? read(path).replace(/(?<!\n)$/, '\n') + body : body);
    return [204, ''];
  }

  const vault = { files, read, write, fault: () => undefined };
  const server = await serveHttp((request, response, body) => {
    const fault = vault.fault(request);
    const [status, reply] = fault === 'drop' ? [] : answer(request, body);
    if (fault) return void request.socket.destroy();
    // Chrome silently repeats a request that fails on a reused connection; fresh ones leave the retries to the product.
    response.writeHead(status, { connection: 'close' }).end(typeof reply === 'string' ? reply : JSON.stringify(reply));
  });
  return Object.assign(vault, {
    settings: { url: server.url, token: TOKEN, folder: 'Deckhand' },
    close() {
      server.close();
      rmSync(root, { recursive: true });
    },
  });
}
