import { serveHttp } from './server';

/**
 * Every `http://*.test/` address, on one loopback server. An address with no page of its own gets an empty page
 * whose title is its `title` parameter, or else its host and path.
 */
export async function startSites() {
  const pages = new Map();
  const requests = [];
  const server = await serveHttp((request, response, body) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    if (url.pathname === '/favicon.ico') return response.writeHead(204).end();
    requests.push({ method: request.method, url: url.href, body: body.toString() });
    const page = pages.get(url.origin + url.pathname);
    if (typeof page === 'function') return page(request, response, body);
    const title = (url.searchParams.get('title') ?? url.host + url.pathname).replaceAll('<', '&lt;');
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html>${page ?? `<title>${title}</title>`}`);
  });
  return {
    ...server,
    requests,
    /** `page` is HTML or a request handler. Returns the address. */
    add(address, page) {
      const url = new URL(address);
      pages.set(url.origin + url.pathname, page);
      return url.href;
    },
    reset() {
      pages.clear();
      requests.length = 0;
    },
  };
}
