const PAGE_SIZE = 2;

export const TASKS = 'http://desk.test/tasks';

/** A paged list with a page for each task. Saving a task moves it to the top, and finishing it takes it off the list. */
export function taskList(sites, names, { onWrite = () => undefined } = {}) {
  const tasks = names.map((name, id) => ({ id, name, hours: id + 1, note: '' }));
  let listed = [...tasks];
  const writes = [];
  const send = (response, html, status = 200) =>
    response.writeHead(status, { 'content-type': 'text/html' }).end(`<!doctype html>${html}`);
  const row = ({ id, name, hours }) => `<tr><td><a href="/tasks/${id}">${name}</a></td><td>${hours}</td>
    <td><form method="post" action="/tasks/${id}"><button name="finish">Finish</button></form></td></tr>`;

  sites.add(TASKS, (request, response) => {
    const page = Number(new URL(request.url, TASKS).searchParams.get('page') ?? 0);
    const rows = listed.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const link = (rel, to) => (listed[to * PAGE_SIZE] ? `<a rel="${rel}" href="/tasks?page=${to}">${rel}</a>` : '');
    send(
      response,
      `<title>Tasks</title><h1>Tasks</h1><table><thead><tr><th>Name</th><th>Hours</th><th>Actions</th></tr></thead>
      <tbody>${rows.map(row).join('')}</tbody></table>${link('prev', page - 1)} ${link('next', page + 1)}`,
    );
  });
  for (const task of tasks) {
    sites.add(`${TASKS}/${task.id}`, async (request, response, body) => {
      const editor = `<form method="post"><label>Note <input name="note" value="${task.note}"></label><button>Save</button></form>`;
      if (request.method === 'GET') return send(response, `<title>${task.name}</title><h1>${task.name}</h1>${editor}`);
      const note = new URLSearchParams(body.toString()).get('note');
      if ((await onWrite(task)) === false) return send(response, '<h1>Locked</h1>', 423);
      writes.push(`${task.name}: ${note ?? 'finished'}`);
      task.note = note ?? task.note;
      listed = [...(note === null ? [] : [task]), ...listed.filter((other) => other !== task)];
      response.writeHead(303, { location: '/tasks' }).end();
    });
  }
  return writes;
}
