import { practiceSite, rest } from '../site';
import { seed } from './seed';

const html = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Postbox</title><link rel="icon" href="data:,"><link rel="stylesheet" href="/lib/element-plus/dist/index.css">
<style>
  body { margin: 0; font: 14px Helvetica, Arial, sans-serif; color: #303133; } a { color: #0b57c9; text-decoration: none; }
  .el-header, .page-header, .toolbar { display: flex; align-items: center; gap: 14px; } .toolbar { min-height: 44px; }
  .el-header { justify-content: space-between; border-bottom: 1px solid #eee; } .page-header h1 { flex: 1; font-size: 22px; }
  .el-aside > .el-menu { min-height: calc(100vh - 62px); } .el-pagination { margin-top: 14px; } .el-tag { margin: 2px 4px 2px 0; }
  .action { margin: 0 6px; font-size: 16px; } .help { width: 100%; color: #888; font-size: 12px; } .narrow { max-width: 640px; }
  .tiles { display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px; } .tiles b { font-size: 28px; }
</style></head>
<body><div id="app"></div><script src="/lib/vue/dist/vue.global.prod.js"></script>
<script src="/lib/element-plus/dist/index.full.min.js"></script>
<script src="/lib/@element-plus/icons-vue/dist/index.iife.min.js"></script><script src="/client.js"></script></body></html>`;

function respond(request) {
  const { method, path, json, db } = request;
  if (path === '/') return { redirect: '/admin' };
  if (!path.startsWith('/api/')) return { html };
  if (path === '/api/all') return { json: db };
  if (
    path.startsWith('/api/subscribers') &&
    db.subscribers.some(({ id, email }) => email === json?.email && id !== json.id)
  ) {
    return { status: 409, json: { message: 'E-mail already exists.' } };
  }
  const list = method === 'DELETE' && Number(/^\/api\/lists\/(\d+)$/.exec(path)?.[1]);
  if (list) for (const row of [...db.subscribers, ...db.campaigns]) row.lists = row.lists.filter((id) => id !== list);
  return rest(request);
}

export default practiceSite(import.meta.dirname, { seed, respond });
