import { back, formTable, help, input, page, primary, select, tick, typed } from './layout';
import { ROLES } from './users';

const DAYS = ['Monday', 'Saturday', 'Sunday'].map((day) => [day, day]);

// Rows of `[heading, option, text beside or under the control, choices]`. The stored value's type picks the control.
const SCREENS = {
  general: [
    ['Site Title', 'blogname'],
    ['Tagline', 'tagline', 'In a few words, explain what this site is about.'],
    ['Administration Email Address', 'admin_email', 'This address is used for admin purposes.'],
    ['Membership', 'can_register', 'Anyone can register'],
    ['New User Default Role', 'default_role', '', ROLES],
    ['Week Starts On', 'week_start', '', DAYS],
  ],
  reading: [
    ['Blog pages show at most', 'per_page', 'posts'],
    ['Syndication feeds show the most recent', 'per_feed', 'items'],
    ['Search engine visibility', 'no_index', 'Discourage search engines from indexing this site'],
  ],
  discussion: [
    ['Default post settings', 'allow_comments', 'Allow people to submit comments on new posts'],
    ['Other comment settings', 'require_name', 'Comment author must fill out name and email'],
    ['', 'require_login', 'Users must be registered and logged in to comment'],
    ['Email me whenever', 'mail_comment', 'Anyone posts a comment'],
    ['', 'mail_held', 'A comment is held for moderation'],
    ['Before a comment appears', 'moderate', 'Comment must be manually approved'],
    ['Hold a comment if it contains', 'max_links', 'or more links.'],
  ],
};

export function settings(request, screen) {
  const { method, form, db } = request;
  if (!Object.hasOwn(SCREENS, screen)) return undefined;
  const [options] = db.options;
  if (method === 'POST') {
    for (const [, name] of SCREENS[screen]) {
      const text = typed(form, name);
      options[name] = { boolean: form.has(name), number: Number(text), string: text }[typeof options[name]];
    }
    return back(`options/${screen}`, { message: 'Settings saved.' });
  }
  const rows = SCREENS[screen].map(([heading, name, text = '', choices]) => {
    const value = options[name];
    if (typeof value === 'boolean') return [heading, tick(name, value, text)];
    if (typeof value === 'number') return [heading, `${input(name, value, 'number')} ${text}`, name];
    return [heading, choices ? select(name, choices, value) : input(name, value) + help(text), name];
  });
  return page(
    request,
    `${screen[0].toUpperCase()}${screen.slice(1)} Settings`,
    `<form method="post">${formTable(rows)}${primary('Save Changes')}</form>`,
  );
}
