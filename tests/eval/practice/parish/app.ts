import { practiceSite, rest } from '../site';
import { seed } from './seed';

const SHELL = `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Nether Ashcombe Village Hall</title><link rel="icon" href="data:,"><link rel="stylesheet" href="/client.css">
</head>
<body><nav id="rail" aria-label="Sections"></nav><main></main><div id="toast" role="status"></div>
<script src="/client.js"></script></body>
</html>`;

function refusal({ method, path, json, db }) {
  const [, , table, key] = path.split('/');
  const id = Number(key);
  if (table === 'contacts' && method === 'DELETE') {
    const used = [...db.bookings, ...db.enquiries].some((row) => row.contactId === id);
    return used && 'This contact has bookings or enquiries, so cannot be deleted.';
  }
  if (table !== 'bookings' || !json) return undefined;
  const next = { ...db.bookings.find((row) => row.id === id), ...json };
  if (next.end <= next.start) return 'The booking must finish after it starts.';
  if (next.status === 'Cancelled') return undefined;
  const clash = db.bookings
    .filter((row) => row.id !== id && row.status !== 'Cancelled' && row.roomId === next.roomId)
    .find((row) => row.date === next.date && row.start < next.end && next.start < row.end);
  return clash && `That room is taken by ${clash.title} from ${clash.start} to ${clash.end}.`;
}

function respond(request) {
  if (!request.path.startsWith('/api/')) return { html: SHELL };
  const message = refusal(request);
  return message ? { status: 409, json: { message } } : rest(request);
}

export default practiceSite(import.meta.dirname, { seed, respond });
