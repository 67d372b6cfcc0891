import { escape } from '../site';
import { checkRow, error, fieldset, input, link, list, pageLink, select, skin, url } from './layout';
import { GROUPS, log, ME } from './store';

export function userList(request) {
  const { db, query } = request;
  const [from, group] = [query.get('from') ?? '', query.get('group')];
  const rows = db.user
    .filter(({ name, groups }) => name.localeCompare(from) >= 0 && (!GROUPS.includes(group) || groups.includes(group)))
    .map(
      ({ name, groups, created }) =>
        `${pageLink(db, `User:${name}`, name)} (${pageLink(db, `User talk:${name}`, 'talk')} | ${link('Special:Contributions', 'contribs', { target: name })} | ${link('Special:UserRights', 'rights', { user: name })}) ${groups.length ? `(${groups.join(', ')})` : ''} (Created on ${created})`,
    );
  const filter = [
    input('from', 'Display users starting at:', from),
    select('group', 'Group:', ['(all)', ...GROUPS], group),
  ];
  return skin(
    request,
    'User list',
    fieldset('User list', filter, 'Show', url('Special:UserList'), 'get') + list(rows, 'No user found.'),
  );
}

export function userRights(request) {
  const { db, query, form, method } = request;
  const name = (query.get('user') ?? '').trim();
  const user = db.user.find((row) => row.name.toLowerCase() === name.toLowerCase());
  const pick = fieldset(
    'Select a user',
    [input('user', 'Enter a username:', name)],
    'Load user groups',
    url('Special:UserRights'),
    'get',
  );
  if (!user)
    return skin(
      request,
      'User rights',
      pick + error(name && `There is no user by the name "${name}". Check your spelling.`),
    );
  if (method === 'POST') {
    user.groups = GROUPS.filter((_, index) => form.has(`group${index}`));
    log(db, `changed group membership for ${user.name} to ${user.groups.join(', ') || '(none)'}`, form.get('reason'));
  }
  const rows = [
    ...GROUPS.map((group, index) => checkRow(`group${index}`, group, user.groups.includes(group))),
    input('reason', 'Reason:'),
  ];
  return skin(
    request,
    'User rights',
    `${method === 'POST' ? '<div class="box">The user groups have been saved.</div>' : ''}${pick}<p>Changing user rights of user <b>${escape(user.name)}</b>. A checked box means the user is in that group. An unchecked box means the user is not in that group.</p><p>Member of: ${user.groups.join(', ') || '(none)'}</p>${fieldset('Edit user groups', rows, 'Save user groups', url('Special:UserRights', { user: user.name }))}`,
  );
}

export function preferences(request) {
  const { db, form, method } = request;
  const me = db.user.find(({ name }) => name === ME);
  if (method === 'POST')
    Object.assign(me, { realName: form.get('realName'), email: form.get('email'), hideMinor: form.has('hideMinor') });
  const rows = [
    `<tr><td class="label">Username:</td><td>${ME}</td></tr>`,
    input(
      'realName',
      'Real name:',
      me.realName,
      'Real name is optional. If provided, it may be used to give you attribution for your work.',
    ),
    input('email', 'Email (optional):', me.email, 'Your address is not revealed to other users.'),
    checkRow('hideMinor', 'Hide minor edits from recent changes', me.hideMinor),
  ];
  return skin(
    request,
    'Preferences',
    `${method === 'POST' ? '<div class="box">Your preferences have been saved.</div>' : ''}${fieldset('User profile', rows, 'Save', url('Special:Preferences'))}`,
  );
}
