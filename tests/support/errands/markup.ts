/** A page logs with `did(…)`; every form logs its values when it is sent. */
export const PRELUDE = `<style>body{font:14px sans-serif}[hidden]{display:none!important}.icon{display:inline-block;width:16px;height:16px;background:#999}</style>
<script>
const log = (window.log = []), did = (...words) => void log.push(words.join(' '));
const $ = (selector) => document.querySelector(selector), show = (selector, on = true) => ($(selector).hidden = !on);
addEventListener('submit', (event) => {
  event.preventDefault();
  did('sent', ...[...new FormData(event.target)].filter(([, value]) => value).map((pair) => pair.join('=')));
});
</script>`;

export const each = (items, html) => items.map(html).join('');

export const header = (...links) =>
  `<header><nav>${each(links, (name) => `<a href=# onclick="did('nav ${name}')">${name}</a> `)}</nav></header>`;
export const FOOTER = `<footer><p>© Example Ltd</p><a href=# onclick="did('terms')">Terms</a> <a href=# onclick="did('privacy')">Privacy</a></footer>`;
export const options = (...names) => each(names, (name) => `<option>${name}`);
