import { practiceSite, rest } from '../site';
import { seed } from './seed';

const SHELL = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Wrenlist</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="stylesheet" href="/client.css"></head>
<body><div id="root"></div><script src="/client.js"></script></body></html>`;

function respond(request) {
  if (request.path === '/api/workspace') return { json: request.db };
  return request.path.startsWith('/api/') ? rest(request) : { html: SHELL };
}

export default practiceSite(import.meta.dirname, { seed, respond });
