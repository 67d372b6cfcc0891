import { practiceSite, rest } from '../site';
import { seed } from './seed';

const SHELL = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Stavekeeper</title>
    <link rel="stylesheet" href="/lib/bootstrap/dist/css/bootstrap.min.css">
    <link rel="stylesheet" href="/lib/bootstrap-icons/font/bootstrap-icons.min.css">
  </head>
  <body class="bg-body-tertiary"><div id="app"></div><script src="/client.js"></script></body>
</html>`;

function respond(request) {
  if (request.path.startsWith('/api/')) return rest(request);
  return /^\/($|library|singers|rehearsals|settings|help)/.test(request.path) ? { html: SHELL } : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });
