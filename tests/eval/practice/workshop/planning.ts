import { escape, nextId } from '../site';
import { action, area, base, contextual, field, input, link, list, page, select } from './layout';
import { isOpen, ticketLine, within } from './list';
import { tidy } from './tickets';

export function roadmap(request) {
  const { db, project, query } = request;
  const section = ({ id, name, due, status, description }) => {
    const tickets = db.tickets.filter(({ milestone }) => milestone === id);
    const open = tickets.filter(isOpen).length;
    const to = (state, text) => link(`${base(project)}/tickets?milestone=${id}&status=${state}`, text);
    return `<div class="box">${contextual(link(`${base(project)}/milestones/${id}`, 'Edit', `title="Edit ${escape(name)}"`))}<h3>${escape(name)} <small>${status}</small></h3>
<p>${due ? `Due ${escape(due)}` : 'No due date'}</p><p>${escape(description)}</p><progress max="${tickets.length || 1}" value="${tickets.length - open}"></progress>
<p>${to('all', `${tickets.length} tickets`)} (${to('closed', `${tickets.length - open} closed`)} — ${to('open', `${open} open`)})</p>${list(tickets.map(ticketLine))}</div>`;
  };
  const rows = within(project, db.milestones).filter(({ status }) => status === 'open' || query.has('completed'));
  const body = `${contextual(link(`${base(project)}/milestones/new`, 'New milestone'))}<h2>Roadmap</h2>${rows.map(section).join('') || '<p>No data to display</p>'}`;
  const side = `<h3>Roadmap</h3><form><p><label><input type="checkbox" name="completed" ${query.has('completed') ? 'checked' : ''}> Show completed milestones</label></p><input type="submit" value="Apply"></form>`;
  return page(request, { title: 'Roadmap', tab: 'Roadmap', body, side });
}

export function milestone(request, row) {
  const { method, form, db, project } = request;
  const posted = Object.fromEntries(['name', 'description', 'status', 'due'].map((key) => [key, tidy(form.get(key))]));
  const values = method === 'POST' ? posted : (row ?? posted);
  const errors = [];
  if (method === 'POST') {
    if (!values.name) errors.push('Name cannot be blank');
    if (within(project, db.milestones).some((other) => other !== row && other.name === values.name))
      errors.push('Name has already been taken');
    if (!errors.length) {
      if (row) Object.assign(row, values);
      else db.milestones.push({ id: nextId(db.milestones), project: project.id, ...values });
      return { redirect: `${base(project)}/roadmap?flash=${row ? 'saved' : 'created'}` };
    }
  }
  const title = row ? `Milestone ${row.name}` : 'New milestone';
  const body = `<h2>${escape(title)}</h2><form method="post"><div class="box tabular">${field('Name', input('name', values.name), true)}
${field('Description', input('description', values.description))}${field('Status', select('status', ['open', 'closed'], values.status))}
${field('Due date', input('due', values.due, 'type="date"'))}</div><input type="submit" value="${row ? 'Save' : 'Create'}"></form>`;
  return page(request, { title, tab: 'Roadmap', body, errors });
}

const slug = (title) => encodeURIComponent(title.replaceAll(' ', '_'));
export const wikiPath = (project, title) => `${base(project)}/wiki/${slug(title)}`;

function markup(project, text) {
  const inline = (line) =>
    line
      .split(/\[\[(.+?)\]\]/)
      .map((part, at) => (at % 2 ? link(wikiPath(project, part), part) : escape(part)))
      .join('');
  const block = (part) => {
    if (/^= .* =$/.test(part)) return `<h3>${escape(part.slice(2, -2))}</h3>`;
    return part.startsWith('* ')
      ? list(part.split('\n').map((line) => inline(line.slice(2))))
      : `<p>${inline(part)}</p>`;
  };
  return text
    .split(/\n{2,}/)
    .map(block)
    .join('');
}

export function wiki(request, name = 'Start', verb = '') {
  const { method, form, db, project } = request;
  const pages = within(project, db.pages);
  const row = pages.find(({ title }) => slug(title) === name);
  if (row && method === 'POST' && verb === 'delete') {
    db.pages.splice(db.pages.indexOf(row), 1);
    return { redirect: `${base(project)}/wiki?flash=deleted` };
  }
  const title = row?.title ?? tidy(form.get('title') ?? (name === 'new' ? '' : name.replaceAll('_', ' ')));
  const here = wikiPath(project, title);
  const taken = pages.some((other) => other !== row && other.title === title);
  const errors = method === 'POST' && (!title || taken) ? ['Title is blank or has already been taken'] : [];
  if (method === 'POST' && !errors.length) {
    if (row) row.text = tidy(form.get('text'));
    else db.pages.push({ id: nextId(db.pages), project: project.id, title, text: tidy(form.get('text')) });
    return { redirect: `${here}?flash=saved` };
  }
  const body =
    row && !verb
      ? `${contextual(link(`${base(project)}/wiki/new`, 'New wiki page'), link(`${here}/edit`, 'Edit'), action(`${here}/delete`, 'Delete', 'Are you sure?'))}
<h2>${escape(title)}</h2><div class="wiki">${markup(project, row.text)}</div>`
      : `<h2>${escape(row?.title ?? 'New wiki page')}</h2><form method="post"><div class="box tabular">${row ? '' : field('Title', input('title', title), true)}
${field('Text', area('text', form.get('text') ?? row?.text, 18))}<p>${link('/help', 'Text formatting')}</p></div><input type="submit" value="Save"> ${link(row ? here : `${base(project)}/wiki`, 'Cancel')}</form>`;
  const side = `<h3>Wiki</h3>${list(pages.map((other) => link(wikiPath(project, other.title), other.title)))}`;
  return page(request, { title: title || 'New wiki page', tab: 'Wiki', body, side, errors });
}
