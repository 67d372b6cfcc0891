import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveHttp } from '../../support/server';

/** Stands between the extension and a model's server, to record each exchange and, given a folder, to replay it. */
export async function startModelRelay(baseUrl, cacheFolder) {
  const { origin, pathname } = new URL(baseUrl);
  const exchanges = [];
  if (cacheFolder) await mkdir(cacheFolder, { recursive: true });

  async function forward({ url, method, headers }, body) {
    const passed = Object.entries(headers).filter(([name]) =>
      /^(content-type|authorization|x-.*|anthropic-.*)$/.test(name),
    );
    const response = await fetch(origin + url, { method, headers: passed, body: body.length > 0 ? body : undefined });
    return { status: response.status, type: response.headers.get('content-type') ?? '', body: await response.text() };
  }

  async function replyTo(request, body) {
    if (!cacheFolder || request.method !== 'POST') return forward(request, body);
    const file = join(
      cacheFolder,
      createHash('sha256')
        .update(origin + request.url)
        .update(body)
        .digest('hex'),
    );
    const cached = await readFile(file, 'utf8').then(JSON.parse, () => undefined);
    const reply = cached ?? (await forward(request, body));
    if (!cached && reply.status === 200) await writeFile(file, JSON.stringify(reply));
    return reply;
  }

  const server = await serveHttp(async (request, response, body) => {
    const reply = await replyTo(request, body).catch((error) => ({
      status: 502,
      type: 'text/plain',
      body: error.message,
    }));
    if (/chat|messages|generate/i.test(request.url)) exchanges.push({ sent: body.toString(), received: reply.body });
    response.writeHead(reply.status, { 'content-type': reply.type }).end(reply.body);
  });
  return { baseUrl: server.url + pathname.replace(/\/$/, ''), exchanges, close: server.close };
}
