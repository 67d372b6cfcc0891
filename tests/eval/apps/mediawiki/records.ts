import { sqliteRecords } from '../processes';

const NAMESPACES = [
  '',
  'Talk',
  'User',
  'User talk',
  'Project',
  'Project talk',
  'File',
  'File talk',
  'MediaWiki',
  'MediaWiki talk',
  'Template',
  'Template talk',
  'Help',
  'Help talk',
  'Category',
  'Category talk',
];
const CATEGORY = /\[\[\s*category\s*:([^\]|]+)(?:\|[^\]]*)?\]\]/gi;
// Written by browsing, or by any save of the preferences form.
const INCIDENTAL = /^(watchlisttoken|rcfilters-|userjs-)/;

const text = (column) => `cast(${column} as text)`;
const title = (prefix) => `case ${prefix}_namespace
  ${NAMESPACES.map((name, number) => `when ${number} then '${name && `${name}:`}'`).join(' ')}
  end || replace(${text(`${prefix}_title`)}, '_', ' ')`;
const lasts = (expiry) =>
  `case when coalesce(${text(expiry)}, 'infinity') = 'infinity' then '' else ' (temporary)' end`;
const protection = (action) => `(select ${text('pr_level')} || ${lasts('pr_expiry')} from page_restrictions
  where pr_page = page_id and ${text('pr_type')} = '${action}')`;

const QUERIES = {
  page: `select page_id id, ${title('page')} title, ${text('old_text')} source,
    ${protection('edit')} editProtection, ${protection('move')} moveProtection
    from page join slots on slot_revision_id = page_latest join content on content_id = slot_content_id
    join text on old_id = cast(substr(${text('content_address')}, 4) as integer)`,
  user: `select ${text('user_name')} id, ${text('user_name')} name, ${text('user_real_name')} realName, ${text('user_password')} password,
    (select json_group_array(${text('ug_group')} || ${lasts('ug_expiry')}) from user_groups where ug_user = user_id) groups,
    (select case when ipb_sitewide then 'sitewide' else 'partial' end || ${lasts('ipb_expiry')}
      from ipblocks where ipb_user = user_id) block,
    (select json_group_object(${text('up_property')}, ${text('up_value')}) from user_properties
      where up_user = user_id) preferences from user`,
  // The first account's. A talk page is always watched along with its page.
  watch: `select ${title('wl')} id, ${title('wl')} title from watchlist where wl_user = 1 and wl_namespace % 2 = 0`,
  reserved: `select ${title('pt')} id, ${text('pt_create_perm')} level from protected_titles`,
};

/** A page's wikitext as its categories and the rest, whose spacing is evened out. */
export function parsePage(source) {
  const name = (raw) =>
    raw
      .replaceAll('_', ' ')
      .trim()
      .replace(/^./, (first) => first.toUpperCase());
  return {
    text: source
      .replace(CATEGORY, '')
      .replace(/[ \t]+/g, ' ')
      .replace(/\s*\n\s*/g, '\n')
      .trim(),
    categories: [...new Set([...source.matchAll(CATEGORY)].map((match) => name(match[1])))].sort(),
  };
}

/** Pages go by number, so a move is a change of title. Each preference that is not the default is a user's field. */
export function readRecords(database) {
  const records = sqliteRecords(database, QUERIES);
  for (const [key, { source, preferences, ...fields }] of Object.entries(records)) {
    if (key.startsWith('page/')) records[key] = { ...fields, ...parsePage(source) };
    if (key.startsWith('user/')) {
      const chosen = Object.entries(JSON.parse(preferences)).filter(([name]) => !INCIDENTAL.test(name));
      records[key] = { ...fields, groups: JSON.parse(fields.groups).sort(), ...Object.fromEntries(chosen) };
    }
  }
  return records;
}
