import { practiceSite, rest } from '../site';
import { seed } from './seed';

const SHELL = `<!doctype html>
<html lang="en-GB">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Pellam Van Hire</title></head>
<body><div id="root"></div><script src="/client.js"></script></body>
</html>`;

function conflict({ method, path, db }) {
  const [, kind, id] = /^\/api\/(van|customer)s\/(\d+)$/.exec(path) ?? [];
  if (method !== 'DELETE' || !db.bookings.some((booking) => booking[`${kind}Id`] === Number(id))) return undefined;
  return { status: 409, json: { message: `This ${kind} has bookings and cannot be deleted` } };
}

function respond(request) {
  if (request.path === '/api/all') return { json: request.db };
  return request.path.startsWith('/api/') ? (conflict(request) ?? rest(request)) : { html: SHELL };
}

export default practiceSite(import.meta.dirname, { seed, respond });
