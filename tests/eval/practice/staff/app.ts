import { practiceSite, rest } from '../site';
import { seed } from './seed';

const html = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tarnwick Staff</title><link rel="stylesheet" href="/lib/antd/dist/reset.css"></head>
<body><div id="root"></div><script src="/client.js"></script></body></html>`;

function respond(request) {
  const { method, path, db } = request;
  if (!path.startsWith('/api/')) return { html };
  if (path === '/api/all') return { json: db };
  const id = method === 'DELETE' && Number(/^\/api\/people\/(\d+)$/.exec(path)?.[1]);
  if (id && [...db.leave, ...db.equipment].some(({ personId }) => personId === id)) {
    return { status: 409, json: { message: 'This person still has leave requests or equipment.' } };
  }
  return rest(request);
}

export default practiceSite(import.meta.dirname, { seed, respond });
