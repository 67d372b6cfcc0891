export const home = '/wp-admin/';
export const postList = '/wp-admin/edit.php';
export const pageList = '/wp-admin/edit.php?post_type=page';
export const commentList = '/wp-admin/edit-comments.php';
export const userList = '/wp-admin/users.php';
export const editor = (id) => `/wp-admin/post.php?post=${id}&action=edit`;

/** For a field that may change on the way. */
export const anything = () => true;

/** Publishing settles a draft's slug and date. */
export const published = { status: 'publish', slug: anything, date: anything };

/** Matches content that reads as `text`, whatever its blocks, case or last full stop. */
export function reads(text) {
  const plain = (html) =>
    html
      .replace(/<[^>]*>|&nbsp;/g, ' ')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/\.$/, '')
      .toLowerCase();
  return (content) => plain(content) === plain(text);
}

/** The same change to each of several records. */
export const each = (table, ids, fields) => Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields]));
