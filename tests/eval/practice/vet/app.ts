import { practiceSite, rest } from '../site';
import { seed } from './seed';

const html = `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Thistledown Vets</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/lib/element-plus/dist/index.css">
  <style>
    body { margin: 0; font: 14px Helvetica, Arial, sans-serif; color: #303133; background: #f5f7fa; }
    .layout { height: 100vh; }
    .el-aside, .el-header { background: #fff; }
    .el-aside .el-menu { border-right: 0; }
    .brand { padding: 20px; font-size: 17px; font-weight: bold; color: var(--el-color-primary); }
    .el-header, .toolbar { display: flex; align-items: center; gap: 16px; }
    .el-header > :first-child, .toolbar > :first-child { margin: 0 auto 0 0; }
    .user { display: flex; align-items: center; gap: 8px; cursor: pointer; }
    .el-card, .el-col { margin-bottom: 16px; }
    .el-form--inline .el-input, .el-form--inline .el-select { width: 170px; }
    .el-pagination { margin-top: 16px; justify-content: flex-end; }
    .notes { white-space: pre-line; line-height: 1.6; }
    h2 { font-size: 18px; }
  </style>
</head>
<body>
  <div id="app"></div>
  <script src="/lib/vue/dist/vue.global.prod.js"></script>
  <script src="/lib/element-plus/dist/index.full.min.js"></script>
  <script src="/lib/@element-plus/icons-vue/dist/index.iife.min.js"></script>
  <script src="/client.js"></script>
</body>
</html>`;

function respond(request) {
  const { method, path, db } = request;
  if (path === '/') return { html };
  const [, table, id] = /^\/api\/(owners|patients)\/(\d+)$/.exec(path) ?? [];
  if (method === 'DELETE' && table) {
    const [rows, key] = table === 'owners' ? ['patients', 'ownerId'] : ['appointments', 'patientId'];
    if (db[rows].some((row) => row[key] === Number(id))) {
      return { status: 409, json: { message: `This record still has ${rows} and cannot be deleted.` } };
    }
  }
  return rest(request);
}

export default practiceSite(import.meta.dirname, { seed, respond });
