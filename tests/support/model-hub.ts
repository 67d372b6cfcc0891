import { createHash } from 'node:crypto';
import { blankModel } from '../../src/inference/chat/blank-model';
import { serveHttp } from './server';

/** A real GGUF of under a megabyte that llama.cpp loads. It says "la la la". */
export const tinyModel = async () => Buffer.from(await blankModel(1, 256).arrayBuffer());

/**
 * Serves one file as Hugging Face does: a Git LFS pointer under `raw`, and under `resolve` a redirect to a second
 * server that takes ranges. `interrupt(response, body)` may take over the next transfer.
 */
export async function startHub(
  file,
  { sha256 = createHash('sha256').update(file).digest('hex'), size = file.length } = {},
) {
  const hub = { ranges: [], interrupt: undefined };
  const files = await serveHttp((request, response) => {
    hub.ranges.push(request.headers.range);
    const from = Number(/\d+/.exec(request.headers.range ?? '0'));
    const range = from ? { 'content-range': `bytes ${from}-${file.length - 1}/${file.length}` } : {};
    response.writeHead(from ? 206 : 200, { 'content-length': file.length - from, ...range });
    const { interrupt } = hub;
    hub.interrupt = undefined;
    if (interrupt) interrupt(response, file.subarray(from));
    else response.end(file.subarray(from));
  });
  const site = await serveHttp((request, response) => {
    if (request.url === '/acme/tiny/raw/main/tiny.gguf') {
      return response.end(`version https://git-lfs.github.com/spec/v1\noid sha256:${sha256}\nsize ${size}\n`);
    }
    if (request.url !== '/acme/tiny/resolve/main/tiny.gguf') return response.writeHead(404).end();
    response.writeHead(302, { location: `${files.url}/blob` }).end();
  });
  return Object.assign(hub, {
    url: `${site.url}/acme/tiny/resolve/main/tiny.gguf`,
    filesHost: new URL(files.url).host,
    close: () => [files, site].forEach((server) => server.close()),
  });
}
