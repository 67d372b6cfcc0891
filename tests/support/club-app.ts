import { serveHttp } from './server';

const PAGE_SIZE = 4;
const MEMBERS = [
  ['Ada Byron', 'Active'],
  ['Ben Carter', 'Lapsed'],
  ['Cleo Diaz', 'Active'],
  ['Tomas Novakova', 'Active'],
  ['Dev Patel', 'Active'],
  ['Eva Lind', 'Lapsed'],
  ['Finn Moss', 'Lapsed'],
  ['Tomas Novak Jr', 'Active'],
  ['Gus Reed', 'Active'],
  ['Tomas Novak', 'Active'],
];

const seed = () => ({
  members: MEMBERS.map(([name, status], i) => ({
    id: i + 1,
    name,
    status,
    phone: `555-01${10 + i}`,
    notes: 'Joined in spring.\nPrefers the morning class.\nLocker 14.',
  })),
  rules: '<p>Guests sign in at the <b>front desk</b>.</p><p>The pool closes at 21:00.</p><p>No glass indoors.</p>',
  networks: ['Home', 'Office', 'Cafe'],
});

const link = (href, words) => `<a href="${href}">${words}</a>`;
const post = (action, inside, more = '') => `<form method="post" action="${action}" ${more}>${inside}</form>`;
const table = (columns, rows) =>
  `<table><thead><tr>${columns.map((column) => `<th>${column}`).join('')}</thead>
   <tbody>${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</tbody></table>`;
const NAVIGATION = ['Members', 'Rules', 'Networks', 'Shop'].map((name) => link(`/${name.toLowerCase()}`, name));

function memberList(members, query, hasSearch) {
  const words = query.get('q') ?? '';
  const found = members.filter(({ name }) => name.toLowerCase().includes(words.toLowerCase()));
  const current = Number(query.get('page') ?? 1);
  const pager = Array.from({ length: Math.ceil(found.length / PAGE_SIZE) }, (_, i) =>
    i + 1 === current
      ? `<span aria-current="page">${current}</span>`
      : link(`/members?${new URLSearchParams({ ...Object.fromEntries(query), page: i + 1 })}`, i + 1),
  );
  const rows = found
    .slice((current - 1) * PAGE_SIZE, current * PAGE_SIZE)
    .map(({ id, name, status }) => [
      `<input type="checkbox" name="id" value="${id}" aria-label="Select">`,
      link(`/members/${id}`, name),
      status,
    ]);
  const search = `<form action="/members"><input type="search" name="q" aria-label="Search members" value="${words}">
    <button>Search</button></form>`;
  const actions = `<label>Action <select name="action"><option value="">---<option value="delete">Delete selected members
    </select></label> <button>Go</button>`;
  return `${hasSearch ? search : ''}${post('/members/bulk', actions + table(['', 'Name', 'Status'], rows))}
    <p class="pagination">${pager.join(' ')}</p>`;
}

const memberEditor = ({ id, name, phone, notes }) =>
  post(
    `/members/${id}`,
    `<p><label>Name <input name="name" value="${name}"></label><p><label>Phone <input name="phone" value="${phone}"></label>
     <p><label>Notes <textarea name="notes" rows="6">${notes}</textarea></label><p><button>Save</button>`,
  );

const rulesEditor = post(
  '/rules',
  '<iframe src="/rules/frame" title="Text"></iframe><input type="hidden" name="text"><p><button>Save</button>',
  'onsubmit="this.elements.text.value = frames[0].document.body.innerHTML"',
);

/** A title and a body. */
function pageAt({ pathname, searchParams }, { data, hasSearch }) {
  const [, id, part] = /^\/members\/(\d+)(?:\/(\w+))?$/.exec(pathname) ?? [];
  const member = data.members.find((each) => each.id === Number(id));
  if (member && part === 'edit') return [`Edit ${member.name}`, memberEditor(member)];
  if (member && part === 'delete')
    return [
      'Are you sure?',
      `<p>Do you want to delete ${member.name}? This cannot be undone.</p>
       ${post(pathname, `<button>Yes, I am sure</button> ${link(`/members/${id}`, 'No, take me back')}`)}`,
    ];
  if (member)
    return [
      member.name,
      `<dl><dt>Phone<dd>${member.phone}<dt>Status<dd>${member.status}<dt>Notes<dd><pre>${member.notes}</pre></dl>
       ${link(`${pathname}/edit`, 'Edit')} ${link(`${pathname}/delete`, 'Delete')}`,
    ];
  const forget = (name) => post('/networks', `<button name="name" value="${name}">Forget</button>`);
  return {
    '/': ['Welcome', '<p>The club office.</p>'],
    '/members': ['Members', memberList(data.members, searchParams, hasSearch)],
    '/rules': ['Rules', `${data.rules}${link('/rules/edit', 'Edit')}`],
    '/rules/edit': ['Edit Rules', rulesEditor],
    '/networks': [
      'Networks',
      table(
        ['Name', ''],
        data.networks.map((name) => [name, forget(name)]),
      ),
    ],
    '/shop': [
      'Club towel',
      post('/cart', '<button>Add to cart</button>') +
        post('/feedback', '<label>Feedback <input name="words"></label><button>OK</button>'),
    ],
  }[pathname];
}

/** Changes the data, and returns where to go next and what to say there. */
function accept(path, form, data) {
  const [, id, part] = /^\/members\/(\d+)(?:\/(\w+))?$/.exec(path) ?? [];
  if (part === 'delete' || form.get('action') === 'delete') {
    const ids = id ? [id] : form.getAll('id');
    data.members = data.members.filter((member) => !ids.includes(String(member.id)));
    return ['/members', `Deleted ${ids.length} from the club.`];
  }
  if (id) {
    const member = data.members.find((each) => each.id === Number(id));
    for (const [field, value] of form) member[field] = value.replaceAll('\r', '');
    return [path, 'The member was saved.'];
  }
  if (path === '/rules') data.rules = form.get('text');
  if (path === '/networks') data.networks = data.networks.filter((name) => name !== form.get('name'));
  return [/^\/(?:rules|networks)$/.test(path) ? path : '/', 'Saved.'];
}

/** A club's office, rendered on the server. `data` is what it stores, and `posts` has the path of each write. */
export async function startClubApp() {
  const app = { data: seed(), posts: [], hasSearch: true };
  let flash = '';
  const server = await serveHttp((request, response, body) => {
    const url = new URL(request.url, server.url);
    const send = (html) =>
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<!doctype html>${html}`);
    if (request.method === 'POST') {
      app.posts.push(url.pathname);
      const [location, message] = accept(url.pathname, new URLSearchParams(body.toString()), app.data);
      flash = `<p role="status" class="success">${message}</p>`;
      return response.writeHead(303, { location }).end();
    }
    if (url.pathname === '/rules/frame') return send(`<body contenteditable>${app.data.rules}</body>`);
    const [title, content] = pageAt(url, app) ?? [];
    if (!title) return response.writeHead(404).end();
    send(
      `<title>${title} | Club</title><nav>${NAVIGATION.join(' ')}</nav><main>${flash}<h1>${title}</h1>${content}</main>`,
    );
    flash = '';
  });
  return Object.assign(app, server, { seed });
}
