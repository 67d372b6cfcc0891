import { expect } from './fixtures';
import { test } from './library-site';

// Each row is one link, radio buttons filter the list, and the record opens beside it.
const LESSONS = `<title>Lessons</title><nav><a href="/lessons">Lessons</a> <a href="/pupils">Pupils</a> <a href="/terms">Terms</a></nav>
  <main><h1>Lessons</h1><div id="chips"></div><ul id="rows"></ul><section id="pane"></section></main>
  <dialog><form onsubmit="return save('lesson', [lessons[at][0], this.from.value, this.until.value, this.notes.value])">
    <h2>Edit lesson</h2><label>From <input name="from" type="time" value="09:00"></label>
    <label>Until <input name="until" type="time" value="10:00"></label>
    <label>Notes <textarea name="notes" rows="4">Start at page 16. Bring a stand.</textarea></label><button>Save</button></form></dialog>
  <script>
    const $ = (selector) => document.querySelector(selector);
    const lessons = [['Scales', 'Pending', 'Ada Robert'], ['Sight reading', 'Pending', 'Ada Roberts'],
      ['Duets', 'Approved', 'Bo Lind'], ['Theory', 'Pending', 'Ada Robert'], ['Recital', 'Approved', 'Ada Robert']];
    let [at, shown] = [0, 'All'];
    function save(what, body) {
      $('dialog').close();
      fetch('/saved/' + what, { method: 'POST', body });
      return false;
    }
    function show(index) {
      const [title, , pupil] = lessons[(at = index)];
      $('#pane').innerHTML = \`<h2>\${title}</h2><button onclick="save('approved', '\${title}')">Approve</button>
        <button onclick="$('dialog').showModal()">Edit</button><dl><dt>Pupil<dd><a href="/pupils/1">\${pupil}</a></dl>\`;
      return false;
    }
    const draw = () => $('#rows').innerHTML = lessons.map(([title, state, pupil], i) => ['All', state].includes(shown)
      ? \`<li><a href="/lessons/\${i}" onclick="return show(\${i})"><div>\${title}</div><div>\${state}</div><div>\${pupil}</div></a>\` : '').join('');
    $('#chips').innerHTML = ['All', 'Pending', 'Approved'].map((name, i) =>
      \`<label><input type="radio" name="state" \${i ? '' : 'checked'} onchange="shown = '\${name}'; draw()"> \${name}</label>\`).join('');
    draw();
  </script>`;

test.use({
  pages: {
    '/lessons': LESSONS,
    '/pupils/1': '<title>Bo Lind</title><main><h1>Bo Lind</h1><dl><dt>Telephone<dd>555-0101</dl></main>',
  },
});

const lesson = (name, more) => ({ noun: 'lesson', name, ...more });

test('a span of time fills both its ends, in a dialog that does not repeat the record’s name', async ({ task }) => {
  const values = [{ field: 'time', value: '2pm to 4pm' }];
  const run = await task('/lessons', 'Duets is 2pm to 4pm now', lesson('Duets', { kind: 'change', values }));
  expect(run.posts, run.said).toEqual(['/saved/lesson Duets,14:00,16:00,Start at page 16. Bring a stand.']);
});

test('words to change are replaced and not added, though the reader gave no old ones', async ({ task }) => {
  const read = lesson('Duets', { kind: 'edit', verb: 'replace', about: 'page 16', new: 'page 18' });
  const run = await task('/lessons', 'in Duets change page 16 to page 18', read);
  expect(run.posts, run.said).toEqual(['/saved/lesson Duets,09:00,10:00,Start at page 18. Bring a stand.']);
});

test('of many rows, a person’s look-alike is left alone', async ({ task }) => {
  const read = lesson('Ada Robert pending', { kind: 'act', verb: 'approve', many: true });
  const run = await task('/lessons', "approve all of Ada Robert's pending lessons", read);
  expect(run.posts, run.said).toEqual(['/saved/approved Scales', '/saved/approved Theory']);
});

test('a way to reach somebody is read from the person that the record links to', async ({ task }) => {
  const run = await task(
    '/lessons',
    'what is the phone number of whoever has Duets?',
    lesson('Duets', { kind: 'ask', about: 'phone' }),
  );
  expect([run.outcome, run.said]).toEqual(['confirmed', expect.stringContaining('555-0101')]);
});
