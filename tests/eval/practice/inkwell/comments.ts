import { escape, nextId } from '../site';
import { area, back, byId, formTable, input, link, page, primary, typed } from './layout';
import { actionLink, chosen, count, found, listTable, rowActions } from './list';

const VIEWS = { all: 'All', pending: 'Pending', approved: 'Approved', spam: 'Spam', trash: 'Trash' };
const MOVES = {
  approve: ['approved', 'approved'],
  unapprove: ['pending', 'unapproved'],
  spam: ['spam', 'marked as spam'],
  trash: ['trash', 'moved to the Trash'],
  restore: ['pending', 'restored'],
};
const inView = (view) => (row) => (view === 'all' ? /pending|approved/.test(row.status) : row.status === view);

const REPLY = `<template id="edit-reply"><tr class="inline-edit-row"><td colspan="9"><fieldset><legend>Reply to Comment</legend>
  <input type="hidden" name="only"><label for="replycontent" class="screen-reader-text">Comment</label>${area('replycontent', '')}
  <p>${primary('Reply', 'inline')} <button type="button" class="button cancel">Cancel</button></p></fieldset></td></tr></template>`;

function reply({ query, db }) {
  const [parent, text] = [byId(db.comments, query.get('only')), typed(query, 'replycontent')];
  if (!text) return back('comments', { error: 'Please type your comment text.' });
  const { name, email } = db.users[0];
  parent.status = 'approved';
  db.comments.push({
    id: nextId(db.comments),
    post: parent.post,
    parent: parent.id,
    name,
    email,
    text,
    status: 'approved',
    date: '2025-10-06',
  });
  return back('comments', { message: 'Reply added.' });
}

export function comments(request) {
  const { query, db } = request;
  if (query.has('inline')) return reply(request);
  const view = query.get('view') ?? 'all';
  const { action, picked } = chosen(query, db.comments);
  if (action === 'delete') db.comments = db.comments.filter((row) => !picked.includes(row));
  if (MOVES[action]) for (const row of picked) row.status = MOVES[action][0];
  if (action)
    return back('comments', {
      view,
      message: `${count(picked, 'comment')} ${MOVES[action]?.[1] ?? 'permanently deleted'}.`,
    });
  const binned = view === 'spam' || view === 'trash';
  const restore = view === 'spam' ? 'Not Spam' : 'Restore';
  const actions = (row) => {
    const to = (action, text, name = text) =>
      actionLink('comments', row, `${action}&view=${escape(view)}`, text, `role="button" aria-label="${name}"`);
    if (binned) return { restore: to('restore', restore), delete: to('delete', 'Delete Permanently') };
    return {
      approve:
        row.status === 'pending'
          ? to('approve', 'Approve', 'Approve this comment')
          : to('unapprove', 'Unapprove', 'Unapprove this comment'),
      reply: `<button type="button" class="button-link comment-inline" data-id="${row.id}" aria-label="Reply to this comment">Reply</button>`,
      edit: link(`comments/${row.id}`, 'Edit', 'aria-label="Edit this comment"'),
      spam: to('spam', 'Spam', 'Mark this comment as spam'),
      trash: to('trash', 'Trash', 'Move this comment to the Trash'),
    };
  };
  const list = listTable(request, {
    noun: 'Comments',
    rows: db.comments
      .filter(inView(view))
      .filter((row) => found(query, row.name, row.email, row.text))
      .reverse(),
    label: () => 'comment',
    mark: (row) => (row.status === 'pending' ? 'unapproved' : ''),
    views: Object.entries(VIEWS).map(([key, text]) => [key, text, db.comments.filter(inView(key)).length]),
    bulk: binned
      ? { restore, delete: 'Delete permanently' }
      : { unapprove: 'Unapprove', approve: 'Approve', spam: 'Mark as spam', trash: 'Move to Trash' },
    heads: ['Author', 'Comment', 'In response to', 'Submitted on'],
    cells: (row) => [
      `<strong>${escape(row.name)}</strong><br><a href="mailto:${escape(row.email)}">${escape(row.email)}</a>`,
      `${escape(row.text)}${rowActions(actions(row))}`,
      link(`posts/${row.post}`, byId(db.posts, row.post)?.title),
      row.date.replaceAll('-', '/'),
    ],
  });
  return page(request, 'Comments', list + REPLY);
}

export function comment(request, row) {
  if (request.method === 'POST') {
    for (const name of ['name', 'email', 'text', 'status']) row[name] = typed(request.form, name) || row[name];
    return back('comments', { message: 'Comment updated.' });
  }
  const radio = (key) =>
    `<label><input type="radio" name="status" value="${key}" ${row.status === key ? 'checked' : ''}> ${VIEWS[key]}</label>`;
  const rows = [
    ['Name', input('name', row.name), 'name'],
    ['Email', input('email', row.email), 'email'],
    ['Comment', area('text', row.text), 'text'],
    ['Status:', ['approved', 'pending', 'spam'].map(radio).join('<br>')],
  ];
  return page(request, 'Edit Comment', `<form method="post">${formTable(rows)}${primary('Update')}</form>`);
}
