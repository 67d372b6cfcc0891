import { practiceSite, rest } from '../site';
import { seed } from './seed';
import { STYLE } from './style';

const html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Jotter</title>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="stylesheet" href="/lib/bootstrap-icons/font/bootstrap-icons.css"><style>${STYLE}</style></head>
  <body><div id="app"><aside id="sidebar"></aside><div class="content"><header id="topbar"></header>
  <main id="view">Loading…</main></div></div><div id="overlay"></div><div id="toasts" aria-live="polite"></div>
  <script src="/client.js"></script></body></html>`;

const respond = (request) => (request.path === '/' ? { html } : rest(request));

export default practiceSite(import.meta.dirname, { seed, respond });
