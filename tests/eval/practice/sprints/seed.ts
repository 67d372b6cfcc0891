export const ME = 'Nadia Okoro';
export const PEOPLE = [ME, 'Ben Carrow', 'Ben Tully', 'Ines Farrant', 'Jonas Weil', 'Priya Raman', 'Theo Lund'];
export const COLUMNS = ['Backlog', 'Ready', 'Work in progress', 'Review', 'Done'];
export const CATEGORIES = ['Bug', 'Feature', 'Chore', 'Content'];
export const COLOURS = {
  Yellow: '#f5f7c4',
  Blue: '#dbebff',
  Green: '#bdf4cb',
  Purple: '#dfb0ff',
  Red: '#ffbbbb',
  Orange: '#ffd7b3',
  Grey: '#eeeeee',
};

/** One project an entry, one task a line: `title|column|assignee|category|due|tag`. A leading `-` closes the task. */
const BOARDS = {
  'Website relaunch': `Write copy for the About page|0|3|3
    Cookie banner covers the footer|0||0||frontend
    Add a sitemap|0||2||seo
    Redirects for old blog URLs|0|4|2|2030-04-22|seo
    Dark theme|0||1||frontend
    Compress hero images|1|1|2|2030-03-18|frontend
    Contact form sends twice|1|2|0|2030-03-12|backend
    Pricing page layout|1|5|1|2030-03-25|frontend
    Pricing page copy|1|3|3|2030-03-20
    Newsletter signup box|2|0|1|2030-03-15|frontend
    Search returns drafts|2|4|0|2030-03-11|backend
    Migrate blog posts|2|1|3|2030-04-02
    Accessibility audit|3|5|2|2030-03-29
    New logo in header|4|6|1
    Set up staging server|4|4|2||backend
    Choose fonts|4|6|2
    -Collect agency quotes|4|0|2
    -Broken link checker|1|2|2||seo`,
  'Mobile app': `Offline mode|0||1
    Tablet layout|0||1
    Translate onboarding to German|0|4|3|2030-05-06
    Rate this app prompt|0|6|1
    Crash when rotating on checkout|1|2|0|2030-03-10|crash
    Push notifications arrive late|1|5|0|2030-03-19|backend
    Fingerprint login|1|6|1|2030-04-08
    Update store screenshots|2|3|3|2030-03-27|release
    Login screen freezes on slow network|2|0|0|2030-03-13
    Order history screen|2|6|1|2030-04-15
    Release notes 2.4|3|0|3|2030-03-22|release
    Upgrade payment library|3|1|2|2030-03-21|release
    App icon refresh|4|3|1
    -Release notes 2.3|4|0|3||release`,
  'Office move': `Order standing desks|0|1|2|2030-06-03
    Plan the opening party|0||2
    Sell the old shelving|0||2
    Book the removal van|1|0|2|2030-05-20
    Transfer the internet contract|1|4|2|2030-05-13
    Update address on invoices|1|5|2
    Get keys cut|2|2|2|2030-05-27
    Floor plan|3|3|2
    Sign the lease|4|0|2`,
  'Support rota': `Holiday cover for August|0|5|2|2030-07-01
    Rewrite canned replies|1|3|3
    Train the new starters|2|0|2|2030-04-10
    Escalation checklist|3|1|3`,
};

const DESCRIPTIONS = {
  7: 'Happens when the button is pressed twice. Two mails reach the shared inbox.',
  13: 'External auditor is Lumen Access. Report expected a week after the visit.',
  23: 'Seen on small phones only. Stack trace is in the crash dashboard.',
  36: 'Two trips at most. Parking permit needed for the new street.',
};

const COMMENTS = `7|Ben Tully|Could reproduce it on staging.;11|Jonas Weil|The index ignores the status field.
  13|Priya Raman|Contrast on the buttons is the main finding so far.;24|Priya Raman|Delay is about ten minutes.
  36|Ben Carrow|Swift Removals quoted 640 for the day.;36|Ines Farrant|Harbour Vans can do it for 585, insurance included.
  39|Ben Tully|We need 14 copies.;10|Nadia Okoro|Waiting for the list id.`;

const SUBTASKS = `12|Export old posts|2;12|Fix image paths|1;12|Check author names|0;10|Design the box|2
  10|Double opt-in mail|0;26|Phone sizes|1;26|Tablet sizes|0;40|Measure the meeting room|2`;

const split = (text) => text.split(/[;\n]\s*/).map((entry) => entry.split('|'));
const numbered = (rows) => rows.map((row, index) => ({ id: index + 1, ...row }));

export function seed() {
  const tasks = Object.values(BOARDS).flatMap((lines, project) =>
    split(lines).map(([title, column, owner, category, due = '', tag]) => ({
      title: title.replace(/^-/, ''),
      project: project + 1,
      column: COLUMNS[column],
      owner: PEOPLE[owner] ?? '',
      category: CATEGORIES[category],
      colour: ['Red', 'Blue', 'Yellow', 'Green'][category],
      priority: category === '0' ? '2' : '0',
      due,
      tags: tag ? [tag] : [],
      estimate: 0,
      open: !title.startsWith('-'),
    })),
  );
  return {
    project: numbered(Object.keys(BOARDS).map((name) => ({ name, identifier: '' }))),
    task: numbered(tasks.map((task, index) => ({ ...task, description: DESCRIPTIONS[index + 1] ?? '' }))),
    comment: numbered(split(COMMENTS).map(([task, author, text]) => ({ task: Number(task), author, text }))),
    subtask: numbered(
      split(SUBTASKS).map(([task, title, status]) => ({
        task: Number(task),
        title,
        owner: '',
        status: Number(status),
      })),
    ),
  };
}
