import { sqliteRecords } from '../processes';

const list = (column, from) => `(select json_group_array(${column}) from ${from})`;
const REPO = '(select name from repository where id = repo_id)';

// Issues are keyed as people name them, such as `issue/webshop#3`.
const ISSUE = `${REPO} || '#' || "index"`;

const TABLES = {
  repo: `select name as id, name, description, website, is_private as private, is_archived as archived, default_branch,
    (select count(*) from star where repo_id = r.id) as stars,
    ${list('name', 'watch join user u on u.id = user_id where repo_id = r.id and mode in (1, 3)')} as watchers,
    ${list('name', 'collaboration join user u on u.id = user_id where repo_id = r.id')} as collaborators,
    ${list('name', 'repo_topic join topic t on t.id = topic_id where repo_id = r.id')} as topics
    from repository r`,
  issue: `select ${ISSUE} as id, ${REPO} as repo, name as title, content as body, is_closed as closed,
    is_locked as locked, date(nullif(deadline_unix, 0), 'unixepoch') as due,
    (select count(*) from issue_pin where issue_id = i.id) as pinned,
    (select name from milestone where id = milestone_id) as milestone,
    ${list('name', 'issue_label join label l on l.id = label_id where issue_id = i.id')} as labels,
    ${list('name', 'issue_assignees join user u on u.id = assignee_id where issue_id = i.id')} as assignees
    from issue i`,
  // The other types are the timeline's log of events.
  comment: `select id, (select ${ISSUE} from issue where id = issue_id) as issue, content as body
    from comment where type = 0`,
  label: `select id, ${REPO} as repo, name, color, description from label`,
  milestone: `select id, ${REPO} as repo, name, content as description, is_closed as closed from milestone`,
  // A new repository's default branch comes with it; nobody asks for it.
  branch: `select id, ${REPO} as repo, name, commit_id from branch
    where not is_deleted and (name != 'main' or repo_id in (select repo_id from collaboration))`,
  release: `select id, ${REPO} as repo, tag_name, title from release`,
  project: 'select id, title from project',
  reaction: 'select id, type, issue_id from reaction',
  user: 'select name as id, full_name, email, location, website, description, is_admin from user',
};

const LISTS = ['watchers', 'collaborators', 'topics', 'labels', 'assignees'];

export function readRecords(database) {
  const records = sqliteRecords(database, TABLES);
  for (const record of Object.values(records)) {
    for (const field of LISTS.filter((field) => field in record)) record[field] = JSON.parse(record[field]).sort();
  }
  return records;
}
