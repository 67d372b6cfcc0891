import { practiceSite, rest } from '../site';
import { seed } from './seed';

const html = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Watchtower</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="/lib/bootstrap/dist/css/bootstrap.min.css">
<link rel="stylesheet" href="/lib/bootstrap-icons/font/bootstrap-icons.css">
<style>
  .shadow-box { padding: 12px; margin-bottom: 16px; border-radius: 10px; box-shadow: 0 8px 40px #0002; }
  .btn-primary, .nav-pills .nav-link.active { background: #2f9e68; border-color: #2f9e68; } .btn-normal { background: #f1f1f1; }
  .monitor-list { height: calc(100vh - 250px); overflow-y: auto; }
  .item { display: block; flex: 1; padding: 9px 12px; border-radius: 10px; color: inherit; text-decoration: none; }
  .item:hover, .item.active { background: #e7faec; } .item.disabled { opacity: .45; }
  .beats { float: right; } .beat { display: inline-block; width: 5px; height: 16px; margin: 2px; border-radius: 4px; }
  .tag-wrapper { display: inline-block; margin: 2px; padding: 0 8px; border-radius: 12px; background: #4b5563; color: #fff; font-size: .8em; }
  .btn-remove, .profile, .dropdown-item { cursor: pointer; } .num { display: block; font-size: 28px; font-weight: bold; }
  .toasts { position: fixed; right: 16px; bottom: 16px; z-index: 2000; } .modal { background: #0007; }
</style></head>
<body><div id="app"></div><script src="/lib/vue/dist/vue.global.prod.js"></script><script src="/client.js"></script></body></html>`;

function respond(request) {
  const { path, db } = request;
  if (path === '/') return { redirect: '/dashboard' };
  if (!path.startsWith('/api/')) return { html };
  return path === '/api/all' ? { json: db } : rest(request);
}

export default practiceSite(import.meta.dirname, { seed, respond });
