import { practiceSite, rest } from '../site';
import { seed } from './seed';

const html = `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Wren &amp; Gable</title>
<link rel="stylesheet" href="/lib/@shoelace-style/shoelace/dist/themes/light.css">
<style>
  * { box-sizing: border-box }
  body { margin: 0; font: 15px/1.5 var(--sl-font-sans); color: var(--sl-color-neutral-900); background: var(--sl-color-neutral-50) }
  a { color: var(--sl-color-primary-700); text-decoration: none }
  h1 { font-size: 1.5rem; margin: 0 }
  small, dt, .empty { color: var(--sl-color-neutral-600) }
  .top { display: flex; flex-wrap: wrap; align-items: center; gap: 1rem; padding: .5rem 1.5rem; background: white; border-bottom: 1px solid var(--sl-color-neutral-200) }
  .top nav { display: flex; flex: 1; gap: .25rem }
  .top nav a { padding: .4rem .7rem; border-radius: 6px; color: inherit }
  .top nav a.active { background: var(--sl-color-primary-100) }
  main { max-width: 1120px; margin: auto; padding: 1.5rem }
  .bar { display: flex; flex-wrap: wrap; align-items: center; gap: .6rem; margin: .5rem 0 1rem }
  .bar h1, .grow { flex: 1 }
  .bar sl-select { width: 165px }
  .grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(240px, 1fr)); gap: 1rem; margin-bottom: 1.5rem }
  .figure { display: block; font-size: 2rem; font-weight: 600 }
  .spread { display: flex; align-items: center; justify-content: space-between }
  .stack { display: grid; gap: 1rem; max-width: 560px }
  .panel { display: block; margin-bottom: 1rem }
  .prose { white-space: pre-line }
  table { width: 100%; border-collapse: collapse; background: white; margin-bottom: 1rem }
  th, td { padding: .5rem .7rem; text-align: left; border-bottom: 1px solid var(--sl-color-neutral-200) }
  td small { display: block }
  dl { display: grid; grid-template-columns: 160px 1fr; gap: .5rem; margin: 0 }
  dd { margin: 0 }
</style>
<script type="module" src="/client.js"></script>
<header class="top">
  <strong>Wren &amp; Gable</strong>
  <nav>
    <a href="/">Overview</a><a href="/properties">Properties</a><a href="/tenants">Tenants</a>
    <a href="/jobs">Repairs <sl-badge pill id="waiting"></sl-badge></a><a href="/contractors">Contractors</a>
  </nav>
  <sl-tooltip content="Help"><sl-icon-button name="question-circle" label="Help" href="/help"></sl-icon-button></sl-tooltip>
  <sl-dropdown placement="bottom-end">
    <sl-button slot="trigger" variant="text" caret>
      <sl-avatar slot="prefix" initials="BC" style="--size: 1.8rem"></sl-avatar>Bea Colley
    </sl-button>
    <sl-menu>
      <sl-menu-label>bea@wrengable.example</sl-menu-label>
      <sl-menu-item value="go:/settings"><sl-icon slot="prefix" name="gear"></sl-icon>Settings</sl-menu-item>
      <sl-menu-item value="go:/help"><sl-icon slot="prefix" name="life-preserver"></sl-icon>Help</sl-menu-item>
    </sl-menu>
  </sl-dropdown>
</header>
<main><sl-spinner></sl-spinner></main>
</html>`;

const LINKS = { properties: 'propertyId', contractors: 'contractorId' };

function respond(request) {
  const { method, path, db } = request;
  if (!path.startsWith('/api/')) return path.includes('.') ? undefined : { html };
  if (path === '/api/all') return { json: db };
  const [, , table, id] = path.split('/');
  if (method === 'DELETE' && [...db.tenants, ...db.jobs].some((row) => row[LINKS[table]] === Number(id))) {
    return { status: 409, json: { message: 'This cannot be deleted while tenants or repairs refer to it.' } };
  }
  return rest(request);
}

export default practiceSite(import.meta.dirname, { seed, respond });
