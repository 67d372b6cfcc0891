// Summary, type, priority, component, milestone, status, owner, description.
const TICKETS = `Receipt printer jams at Eastgate|defect|major|Printing|Winter Patch|closed|dpatel|Jams on every third slip.
Catalogue search ignores accents|defect|minor|Catalogue|Winter Patch|closed|rlowe|Bronte finds nothing.
Renew the website certificate|task|critical|Website|Winter Patch|closed|jmoss|It expires in April.
Self-service kiosk freezes on returns|defect|critical|Kiosks|Spring Refresh|accepted|dpatel|Happens with more than five items.
Wifi drops in the reading room|defect|major|Network|Spring Refresh|assigned|tokafor|Worst in the afternoon.
Add a large print filter|enhancement|minor|Catalogue|Summer Rollout|new|rlowe|Asked for by the home library service.
Overdue notices sent twice|defect|major|Catalogue|Spring Refresh|assigned|jmoss|Since the last upgrade.
Colour printer leaves streaks|defect|minor|Printing||new|dpatel|Central, first floor. Asset tag FL-20871.
Opening hours wrong on the branch page|defect|major|Website|Spring Refresh|new|jmoss|Millbrook closes at 1pm on Saturdays.
Replace the switch at Millbrook|task|major|Network|Summer Rollout|assigned|tokafor|Out of warranty.
Kiosk card reader rejects contactless|defect|major|Kiosks|Spring Refresh|new|dpatel|Chip and PIN still works.
Cover images missing for audiobooks|defect|trivial|Catalogue||new|rlowe|A grey box is shown instead.
Events calendar needs a print view|enhancement|minor|Website|Summer Rollout|new|jmoss|For the noticeboards.
Wireless drops out in the reading room|defect|major|Network||new|tokafor|Several readers complained.
Order toner for all branches|task|minor|Printing|Spring Refresh|assigned|swren|Two black cartridges each.
Reservation emails have a broken link|defect|critical|Catalogue|Spring Refresh|accepted|rlowe|The link gives an error page.
Welsh language option on kiosks|enhancement|minor|Kiosks|Backlog|new|dpatel|Translations are ready.
Guest wifi sign-in page times out|defect|major|Network|Spring Refresh|reopened|tokafor|Mostly on phones.
Retire the fax line|task|trivial|Network|Backlog|assigned|swren|Nothing received since 2021.
Room booking form loses the date|defect|major|Website|Summer Rollout|accepted|jmoss|After a validation error.
Label printer driver update|task|minor|Printing|Summer Rollout|assigned|swren|Needed for the new desk PCs.
Dark mode for the catalogue|enhancement|trivial|Catalogue|Backlog|new|rlowe|From the suggestion box.
Kiosk screen too dim at Eastgate|defect|minor|Kiosks||new|dpatel|Hard to read by the window.
Newsletter sign-up gives an error|defect|major|Website||new|jmoss|After pressing Subscribe.`;
const PAGES = {
  WikiStart:
    '= Welcome to the IT helpline =\nSearch before you open a ticket.\n== Starting points ==\n * BranchContacts -- who to ring\n * OnCallRota -- evenings and weekends\n * PrinterSetup\n * KioskRestart\n * OldPhoneList\n * LaptopLoans (to be written)\nFor a complete list of pages, see TitleIndex.',
  BranchContacts:
    '= Branch contacts =\n * Central: Asha Bell, ext. 2204\n * Eastgate: Colin Frayne, ext. 3317\n * Millbrook: Una Marsh, ext. 4458',
  OnCallRota: '= On-call rota =\n * Weekday evenings: dpatel\n * Saturdays: tokafor\n * Sundays: rlowe',
  PrinterSetup: '= Printer setup =\nAdd the queue from the server inkwell.\nThe default tray is tray 2.',
  KioskRestart: '= Restarting a kiosk =\nHold the rear button for ten seconds. See also #4.',
  OldPhoneList: '= Old phone list =\nReplaced by BranchContacts.',
  MeetingNotes: '= Meeting notes 2019 =\nAgreed to trial one kiosk.',
  HelpGuide:
    '= Guide =\nReports list tickets. Use a custom query to filter them, or to change several at once. See WikiFormatting.',
  WikiFormatting: '= Formatting =\nPut equals signs around a heading. Start a list item with a space and a star.',
};
const LOG = [
  { ticket: 4, author: 'dpatel', date: '2024-04-19', text: 'Raised with the supplier, case number 77-3152.' },
  { ticket: 5, author: 'tokafor', date: '2024-04-23', text: 'Moved the access point. Watching it for a week.' },
  { ticket: 18, author: 'umarsh', date: '2024-05-08', text: 'Back again today.', changes: [['status', 'reopened']] },
];

const cells = (fields, line) =>
  Object.fromEntries(line.split('|').map((value, index) => [fields.split(' ')[index], value]));
const list = (fields, lines, preset = '') =>
  lines.split(';').map((line) => ({ ...cells(fields, line), preset: line.split('|')[0] === preset }));

function ticket(line, index) {
  const row = cells('summary type priority component milestone status owner description', line);
  const created = new Date(Date.UTC(2024, 2, 4 + index * 3)).toISOString().slice(0, 10);
  const comments = LOG.filter((entry) => entry.ticket === index + 1).map(({ text }) => text);
  const people = { reporter: ['abell', 'cfrayne', 'umarsh'][index % 3], cc: '' };
  return {
    ...row,
    ...people,
    created,
    comments,
    version: index < 9 ? '4.1' : '4.2',
    keywords: '',
    resolution: row.status === 'closed' ? 'fixed' : '',
  };
}

export function seed() {
  const tables = {
    ticket: TICKETS.split('\n').map(ticket),
    wiki: Object.entries(PAGES).map(([name, text]) => ({ name, text })),
    component: list(
      'name owner description',
      'Catalogue|rlowe|;Kiosks|dpatel|;Microfiche|swren|;Network|tokafor|;Printing|dpatel|;Website|jmoss|',
    ),
    milestone: list(
      'name due description',
      'Winter Patch|2024-03-29|Urgent fixes.;Spring Refresh|2024-05-31|Fixes before half term.;Summer Rollout|2024-08-16|New desk PCs.;Backlog||Not yet planned.',
    ).map((row, index) => ({ ...row, completed: index === 0 })),
    priority: list('name', 'blocker;critical;major;minor;trivial', 'major'),
    version: list('name released description', '3.8|2021-06-01|;3.9|2022-02-14|;4.1|2023-09-04|;4.2|2024-03-25|'),
  };
  const db = Object.fromEntries(
    Object.entries(tables).map(([name, rows]) => [name, rows.map((row, index) => ({ id: index + 1, ...row }))]),
  );
  // Not enumerable, so that history and notices are not judged as records.
  return Object.defineProperty(db, 'session', { value: { log: [...LOG], notice: '' } });
}
