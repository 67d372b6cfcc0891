import { escape } from '../site';
import { at, each, filtered, getButton, groupBy, input, link, markup, page, submit } from './layout';

const tick = (name, label, on) =>
  `<label><input type="checkbox" name="${name}" ${on ? 'checked' : ''}> ${label}</label> `;

function progress(db, { name, due, completed, description }) {
  const rows = db.ticket.filter((row) => row.milestone === name);
  const closed = rows.filter((row) => row.status === 'closed').length;
  const percent = Math.round((100 * closed) / (rows.length || 1));
  const count = (text, status = {}) => link(filtered({ milestone: name, ...status }), text);
  return `<div class="info"><p class="hint">${completed ? 'Completed' : due ? `Due ${due}` : 'No date set'}</p><table class="progress"><tr><td class="closed" style="width:${percent}%"></td><td class="open"></td></tr></table>
<p class="legend">${percent}% · ${count(`Total number of tickets: ${rows.length}`)} - ${count(`closed: ${closed}`, { status: 'closed' })} - ${count(`active: ${rows.length - closed}`, { status: '!closed' })}</p></div><div class="description">${markup(description)}</div>`;
}

export function roadmap(request) {
  const { db, query } = request;
  const rows = db.milestone.filter((row) => query.has('completed') || !row.completed);
  const body = `<form id="prefs" method="get">${tick('completed', 'Show completed milestones', query.has('completed'))}<div class="buttons">${submit('', 'Update')}</div></form><h1>Roadmap</h1>
${each(rows, (row) => `<div class="milestone"><h2>${link(at('milestone', row.name), `Milestone: ${row.name}`)}</h2>${progress(db, row)}</div>`)}<div class="buttons">${getButton('/admin/milestones', 'new', 'Add new milestone')}</div>`;
  return page(request, 'roadmap', 'Roadmap', body);
}

export function milestone(request, name) {
  const row = request.db.milestone.find((one) => one.name === name);
  return (
    row &&
    page(
      request,
      'roadmap',
      `Milestone ${name}`,
      `<h1>Milestone ${escape(name)}</h1>${progress(request.db, row)}<div class="buttons">${getButton(at('admin/milestones', name), 'edit', 'Edit milestone')}</div>`,
    )
  );
}

export function timeline(request) {
  const { db } = request;
  const opened = db.ticket.map((row) => ({ ticket: row.id, author: row.reporter, date: row.created, verb: 'created' }));
  const events = [...opened, ...db.session.log].sort((a, b) => a.date.localeCompare(b.date)).reverse();
  const line = ({ ticket, page: name, author, text, verb = 'updated' }) =>
    `<dt>${name ? link(at('wiki', name), `${name} edited by ${author}`) : link(`/ticket/${ticket}`, `Ticket #${ticket} (${db.ticket[ticket - 1].summary}) ${verb} by ${author}`)}</dt><dd>${escape(text)}</dd>`;
  return page(
    request,
    'timeline',
    'Timeline',
    `<h1>Timeline</h1>${each(
      groupBy(events, ({ date }) => date),
      ([date, part]) => `<h2>${date}:</h2><dl>${each(part, line)}</dl>`,
    )}`,
  );
}

export function search(request) {
  const { db, query } = request;
  const words = (query.get('q') ?? '').trim();
  if (/^#\d+$/.test(words)) return { redirect: `/ticket/${words.slice(1)}` };
  const sources = {
    ticket: (row) => [
      `/ticket/${row.id}`,
      `#${row.id}: ${row.type}: ${row.summary} (${row.status})`,
      row.description,
      row.keywords,
      ...row.comments,
    ],
    milestone: (row) => [at('milestone', row.name), `Milestone ${row.name}`, row.description],
    wiki: (row) => [at('wiki', row.name), row.name, row.text],
  };
  const on = Object.keys(sources).filter((name, _, all) => query.has(name) || !all.some((one) => query.has(one)));
  const hits = on
    .flatMap((name) => db[name].map(sources[name]))
    .filter((hit) =>
      words
        .toLowerCase()
        .split(/\s+/)
        .every((word) => hit.slice(1).join(' ').toLowerCase().includes(word)),
    );
  const results = hits.length
    ? `<h2>Results <span class="hint">(1 - ${hits.length} of ${hits.length})</span></h2><dl id="results">${each(hits, ([href, title, text]) => `<dt>${link(href, title)}</dt><dd>${escape(text.slice(0, 140))}</dd>`)}</dl>`
    : '<div id="notfound">No matches found.</div>';
  const body = `<h1><label for="q">Search</label></h1><form id="fullsearch" method="get"><p>${input('q', words, 40)} ${submit('', 'Search')}</p><p class="filters">${each(Object.entries({ ticket: 'Tickets', milestone: 'Milestones', wiki: 'Wiki' }), ([name, label]) => tick(name, label, on.includes(name)))}</p></form>`;
  return page(request, 'search', words ? 'Search Results' : 'Search', body + (words && results));
}
