import { isDeepStrictEqual } from 'node:util';
import { sqliteRecords } from '../processes';

const PAGE_FIELDS = [
  'title',
  'slug',
  'seo_title',
  'search_description',
  'show_in_menus',
  'go_live_at',
  'expire_at',
  'summary',
  'author',
  'date',
  'venue',
  'price',
];

const PAGES = `select p.id, p.live, p.locked, t.model type,
  (select id from wagtailcore_page where path = substr(p.path, 1, length(p.path) - 4)) parent,
  (select restriction_type from wagtailcore_pageviewrestriction where page_id = p.id) privacy,
  (select status from wagtailcore_workflowstate where object_id = cast(p.id as text) order by id desc) review,
  (select content from wagtailcore_revision where id = p.latest_revision_id) latest,
  (select content from wagtailcore_revision where id = p.live_revision_id) published
  from wagtailcore_page p join django_content_type t on t.id = p.content_type_id where p.depth > 1`;

const tags = (model) => `(select json_group_array(name) from taggit_taggeditem i join taggit_tag t on t.id = i.tag_id
  where object_id = r.id and content_type_id in (select id from django_content_type where model = '${model}')) tags`;

const QUERIES = {
  author: 'select * from centre_author',
  category: 'select * from centre_category',
  document: `select id, title, collection_id collection, ${tags('document')} from wagtaildocs_document r`,
  image: `select id, title, description, collection_id collection, ${tags('image')} from wagtailimages_image r`,
  redirect: `select id, old_path, is_permanent, redirect_page_id page, redirect_link link from wagtailredirects_redirect`,
  // A profile is made on first use, so its defaults stand in until then.
  user: `select u.id, username, first_name, last_name, email, password, is_active, is_superuser,
    coalesce(theme, 'system') theme, (select json_group_array(name) from auth_user_groups m
    join auth_group g on g.id = m.group_id where m.user_id = u.id) "groups"
    from auth_user u left join wagtailusers_userprofile p on p.user_id = u.id`,
  group: 'select id, name from auth_group',
  collection: 'select id, name from wagtailcore_collection',
  comment: 'select id, page_id page, text from wagtailcore_comment',
  site: 'select id, hostname, site_name, root_page_id from wagtailcore_site',
  workflow: 'select id, name, active from wagtailcore_workflow',
};

function pageContent(json) {
  const revision = JSON.parse(json ?? '{}');
  return {
    ...Object.fromEntries(PAGE_FIELDS.filter((field) => field in revision).map((field) => [field, revision[field]])),
    categories: (revision.categories ?? []).map(Number).sort(),
    // The editor rewrites the markup at every save.
    body: (revision.body ?? '')
      .replace(/<[^>]*>/g, ' ')
      .replace(/\s+/g, ' ')
      .trim(),
  };
}

/** A page has its latest content. Its status ignores a draft that changes nothing, which autosave can leave. */
export function readRecords(database) {
  const records = sqliteRecords(database, { page: PAGES, ...QUERIES });
  for (const [key, record] of Object.entries(records)) {
    for (const field of ['tags', 'groups']) if (field in record) record[field] = JSON.parse(record[field]).sort();
    if (!key.startsWith('page/')) continue;
    const { live, latest, published, ...page } = record;
    const content = pageContent(latest);
    const liveStatus = isDeepStrictEqual(content, pageContent(published)) ? 'live' : 'live + draft';
    records[key] = { ...page, ...content, status: live ? liveStatus : 'draft' };
  }
  return records;
}
