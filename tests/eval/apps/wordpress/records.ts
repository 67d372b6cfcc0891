const SETTINGS = `blogname blogdescription admin_email users_can_register default_role timezone_string date_format
  time_format start_of_week default_category default_post_format show_on_front page_on_front page_for_posts
  posts_per_page posts_per_rss rss_use_excerpt blog_public default_pingback_flag default_ping_status
  default_comment_status require_name_email comment_registration close_comments_for_old_posts close_comments_days_old
  show_comments_cookies_opt_in thread_comments thread_comments_depth page_comments comments_per_page
  default_comments_page comment_order comments_notify moderation_notify comment_moderation comment_previously_approved
  comment_max_links moderation_keys disallowed_keys thumbnail_size_w thumbnail_size_h medium_size_w medium_size_h
  large_size_w large_size_h permalink_structure category_base tag_base wp_page_for_privacy_policy stylesheet
  active_plugins`.split(/\s+/);

const postMeta = (key) => `(select meta_value from wp_postmeta where post_id = p.ID and meta_key = '${key}' limit 1)`;
const userMeta = (key) => `(select meta_value from wp_usermeta where user_id = u.ID and meta_key = '${key}' limit 1)`;
const option = (name) => `(select option_value from wp_options where option_name = '${name}')`;
const termNames = (taxonomy) => `(select group_concat(name separator '|') from wp_term_relationships
  join wp_term_taxonomy using (term_taxonomy_id) join wp_terms using (term_id)
  where object_id = p.ID and taxonomy = '${taxonomy}')`;

// A draft's date and slug are provisional: a save may or may not fill them in.
const unlessDraft = (value) =>
  `if(coalesce(${postMeta('_wp_trash_meta_status')}, post_status) in ('draft', 'pending'), null, ${value})`;

const ENTRY = {
  title: 'post_title',
  content: 'post_content',
  excerpt: 'post_excerpt',
  status: 'post_status',
  slug: unlessDraft(`replace(post_name, '__trashed', '')`),
  date: unlessDraft(`date_format(post_date, '%Y-%m-%d %H:%i')`),
  author: '(select user_login from wp_users where ID = p.post_author)',
  comments: 'comment_status',
  password: 'post_password',
  template: `nullif(nullif(${postMeta('_wp_page_template')}, 'default'), '')`,
  image: postMeta('_thumbnail_id'),
};
const TERM = { name: 'name', slug: 'slug', description: 'description' };

const select = (key, fields, from = 'dual') =>
  `select json_array(${key}, json_object(${Object.entries(fields).map(([field, sql]) => `'${field}', ${sql}`)})) from ${from};`;
const entries = (types) => `wp_posts p where post_type in (${types}) and post_status != 'auto-draft'`;
const terms = (taxonomy) => `wp_terms join wp_term_taxonomy x using (term_id) where taxonomy = '${taxonomy}'`;

/** Prints one `[key, fields]` of JSON a line. */
export const QUERY = [
  select(
    `concat('post/', ID)`,
    {
      ...ENTRY,
      pings: 'ping_status',
      categories: termNames('category'),
      tags: termNames('post_tag'),
      sticky: `${option('sticky_posts')} regexp concat('i:[0-9]+;i:', ID, ';')`,
    },
    entries(`'post'`),
  ),
  select(
    `concat('page/', ID)`,
    { ...ENTRY, parent: '(select post_title from wp_posts where ID = p.post_parent)', order: 'menu_order' },
    entries(`'page'`),
  ),
  select(`concat(post_type, '/', ID)`, ENTRY, entries(`'attachment', 'wp_block', 'wp_template', 'wp_template_part'`)),
  select(
    `concat('category/', term_id)`,
    { ...TERM, parent: '(select t.name from wp_terms t where t.term_id = x.parent)' },
    terms('category'),
  ),
  select(`concat('tag/', term_id)`, TERM, terms('post_tag')),
  select(
    `concat('comment/', comment_ID)`,
    {
      post: '(select post_title from wp_posts where ID = c.comment_post_ID)',
      author: 'comment_author',
      email: 'comment_author_email',
      website: 'comment_author_url',
      text: 'comment_content',
      status: `case comment_approved when '1' then 'approved' when '0' then 'pending' else comment_approved end`,
      replyTo: '(select comment_author from wp_comments where comment_ID = c.comment_parent)',
    },
    'wp_comments c',
  ),
  select(
    `concat('user/', ID)`,
    {
      login: 'user_login',
      email: 'user_email',
      first: userMeta('first_name'),
      last: userMeta('last_name'),
      nickname: userMeta('nickname'),
      displayName: 'display_name',
      website: 'user_url',
      bio: userMeta('description'),
      role: `regexp_substr(${userMeta('wp_capabilities')}, '(?<=")[a-z_]+')`,
      password: 'user_pass',
    },
    'wp_users u',
  ),
  // A box that is not ticked is stored as '0' at first, and as '' once its form has been saved.
  select(
    `'settings/site'`,
    Object.fromEntries(SETTINGS.map((name) => [name, `nullif(nullif(${option(name)}, '0'), '')`])),
  ),
].join('\n');

/** `{ 'table/id': fields }` from what QUERY printed. What is in the trash stays, with the status `trash`. */
export function parseRecords(output) {
  const records = Object.fromEntries(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
  for (const [key, record] of Object.entries(records)) {
    if (!key.startsWith('post/')) continue;
    for (const field of ['categories', 'tags']) record[field] = record[field]?.split('|').sort() ?? [];
    record.sticky = Boolean(record.sticky);
  }
  return records;
}
