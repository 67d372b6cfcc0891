export const esc = (value) => String(value ?? '').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
export const cap = (word) => word[0].toUpperCase() + word.slice(1);
export const each = (rows, draw) => rows.map(draw).join('');
export const money = (value) => `£${value.toLocaleString('en-GB')}`;
export const day = (date) =>
  date ? new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' }) : '–';
export const nameOf = (row) => row.address ?? row.title ?? row.name;
export const link = (table, row) => (row ? `<a href="/${table}/${row.id}">${esc(nameOf(row))}</a>` : '–');
export const words = (list) => list.map((word) => [word, cap(word)]);
export const choices = (rows) => rows.map((row) => [row.id, nameOf(row)]);

export const TRADES = words(['plumbing', 'electrical', 'heating', 'joinery', 'roofing']);
export const PRIORITIES = words(['low', 'routine', 'urgent']);
export const STATUSES = words(['new', 'booked', 'completed']);

export const input = (name, label, value, extra = '') =>
  `<sl-input name="${name}" label="${label}" value="${esc(value)}" ${extra}></sl-input>`;
export const textarea = (name, label, value) =>
  `<sl-textarea name="${name}" label="${label}" value="${esc(value)}" rows="5"></sl-textarea>`;
export const select = (name, label, value, options, extra = 'required hoist') =>
  `<sl-select name="${name}" label="${label}" value="${esc(value)}" ${extra}>
    ${each(options, ([key, text]) => `<sl-option value="${key}">${esc(text)}</sl-option>`)}</sl-select>`;
export const radios = (name, label, value, options, tag = 'sl-radio-button') =>
  `<sl-radio-group name="${name}" label="${label}" value="${value}">
    ${each(options, ([key, text]) => `<${tag} value="${key}">${text}</${tag}>`)}</sl-radio-group>`;
export const toggle = (name, label, on) => `<sl-switch name="${name}" ${on ? 'checked' : ''}>${label}</sl-switch>`;
export const button = (action, label, variant = 'default') =>
  `<sl-button variant="${variant}" data-action="${action}">${label}</sl-button>`;
export const add = (action, label) =>
  button(action, `<sl-icon slot="prefix" name="plus-lg"></sl-icon>${label}`, 'primary');
export const menu = (items) => `<sl-dropdown hoist placement="bottom-end">
  <sl-icon-button slot="trigger" name="three-dots-vertical" label="More actions"></sl-icon-button>
  <sl-menu>${each(items.filter(Boolean), ([action, label]) => `<sl-menu-item value="${action}">${label}</sl-menu-item>`)}</sl-menu>
</sl-dropdown>`;
export const heading = (title, actions = '') => `<div class="bar"><h1>${esc(title)}</h1>${actions}</div>`;
export const facts = (pairs) =>
  `<sl-card class="panel"><dl>${each(pairs, ([term, value]) => `<dt>${term}</dt><dd>${value}</dd>`)}</dl></sl-card>`;
export const grid = (heads, rows) =>
  rows.length
    ? `<table><thead><tr>${each(heads, (head) => `<th>${head}</th>`)}</tr></thead>
      <tbody>${each(rows, (cells) => `<tr>${each(cells, (cell) => `<td>${cell}</td>`)}</tr>`)}</tbody></table>`
    : '<p class="empty">Nothing to show.</p>';
