import { escape, nextId } from '../site';
import { area, back, each, formTable, input, link, named, page, primary, select, submit, tick, typed } from './layout';
import { actionLink, chosen, found, listTable, rowActions } from './list';

export const ROLES = ['Subscriber', 'Contributor', 'Author', 'Editor', 'Administrator'].map((role) => [role, role]);

function remove(request, picked) {
  const { method, form, db } = request;
  const owned = [...db.posts, ...db.pages].filter(({ author }) => picked.some(({ id }) => id === author));
  const others = db.users.filter((row) => !picked.includes(row));
  if (method === 'POST') {
    for (const post of owned) post.author = Number(form.get('reassign'));
    db.users = others;
    return back('users', { message: 'User deleted.' });
  }
  return page(
    request,
    'Delete Users',
    `<form method="post"><p>You have specified these users for deletion:</p>
    <ul>${each(picked, ({ id, login }) => `<li>ID #${id}: ${escape(login)}</li>`)}</ul>
    <p>${owned.length ? `<label>Attribute all content to: ${select('reassign', named(others))}</label>` : ''}</p>${primary('Confirm Deletion')}</form>`,
  );
}

export function users(request) {
  const { query, db } = request;
  const { action, picked } = chosen(query, db.users.slice(1));
  if (query.has('changeit') && query.get('new_role') && picked.length) {
    for (const row of picked) row.role = query.get('new_role');
    return back('users', { message: 'Changed roles.' });
  }
  if (action === 'delete') return remove(request, picked);
  const having = (view) => db.users.filter(({ role }) => view === 'all' || role === view);
  const list = listTable(request, {
    noun: 'Users',
    rows: having(query.get('view') ?? 'all').filter((row) => found(query, row.login, row.name, row.email)),
    label: (row) => row.login,
    views: [['all', 'All'], ...ROLES].map(([key, text]) => [key, text, having(key).length]),
    bulk: { delete: 'Delete' },
    filters: `<label class="screen-reader-text" for="new_role">Change role to…</label>${select('new_role', [['', 'Change role to…'], ...ROLES])} ${submit('Change', 'changeit')}`,
    heads: ['Username', 'Name', 'Email', 'Role', 'Posts'],
    cells: (row) => [
      `<strong>${link(`users/${row.id}`, row.login)}</strong>${rowActions({ edit: link(`users/${row.id}`, 'Edit'), delete: row.id > 1 && actionLink('users', row, 'delete', 'Delete') })}`,
      escape(row.name),
      `<a href="mailto:${escape(row.email)}">${escape(row.email)}</a>`,
      row.role,
      link(
        `posts?by=${row.id}`,
        db.posts.filter(({ author, status }) => author === row.id && status === 'publish').length,
      ),
    ],
  });
  return page(request, 'Users', list, { add: 'users/new' });
}

export function user(request, row) {
  const { method, form, db } = request;
  let [values, error] = [row ?? { role: db.options[0].default_role }, ''];
  if (method === 'POST') {
    values = Object.fromEntries(
      ['email', 'first', 'last', 'url', 'role', 'bio'].map((name) => [name, typed(form, name)]),
    );
    values.login = row?.login ?? typed(form, 'login');
    values.name = `${values.first} ${values.last}`.trim() || values.login;
    if (!/^\S+@\S+\.\S+$/.test(values.email)) error = 'Error: Please enter an email address.';
    if (!values.login) error = 'Error: Please enter a username.';
    if (!row && db.users.some(({ login }) => login === values.login))
      error = 'Error: This username is already registered.';
    if (!error && row) Object.assign(row, values);
    if (!error && !row) db.users.push({ id: nextId(db.users), ...values });
    if (!error)
      return back(row ? `users/${row.id}` : 'users', { message: row ? 'User updated.' : 'New user created.' });
  }
  const text = (label, name) => [label, input(name, values[name]), name];
  const rows = [
    row
      ? ['Username', `<input id="login" disabled value="${escape(row.login)}"> Usernames cannot be changed.`, 'login']
      : text('Username (required)', 'login'),
    text('Email (required)', 'email'),
    text('First Name', 'first'),
    text('Last Name', 'last'),
    text('Website', 'url'),
    row
      ? ['Biographical Info', area('bio', values.bio), 'bio']
      : ['Send User Notification', tick('notify', true, 'Send the new user an email about their account.')],
    ['Role', select('role', ROLES, values.role), 'role'],
  ];
  const body = `<form method="post" novalidate>${formTable(rows)}${primary(row ? 'Update User' : 'Add New User')}</form>`;
  return page(request, row ? `Edit User ${escape(row.name)}` : 'Add New User', body, { error });
}
