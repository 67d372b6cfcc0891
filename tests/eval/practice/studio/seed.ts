export const ME = 1;
export const day = (offset = 0) => new Date(Date.UTC(2025, 2, 12 + offset)).toISOString().slice(0, 10);

const USERS = 'Nora Pellow,Daniel Oyelaran,Daniela Roche,Kit Marlowe,Sunita Bhatt,Tom Havers,Tom Iveson,Greta Lund';
const PROJECTS = `Harbour Brewery Rebrand|brewery|New identity, cans and taproom signage. Client contact: Alys Crewe.
Harbour Museum Website|museum|Redesign and rebuild of the public site, with ticket sales and the collection search.
Fernleaf Tea Packaging|fernleaf|Cartons, tins and point of sale for the loose leaf range.
Studio Internal|internal|Portfolio, equipment, hiring and other unbilled work.`;
// One entry for each project, in the order of PROJECTS.
const SUBJECTS = [
  `Competitor audit;Moodboards;Logo concepts round 1;Logo concepts round 2;Colour palette;License the display typeface;
Can label: Pale Ale;Can label: Pale Ale (alcohol free);Can label: Stout;Can label: Lager;Barcode too small on Stout proof;
Beer mats;Keg badges;Taproom fascia sign;Taproom menu boards;Van livery;Brand guidelines PDF;Business cards;
Letterhead and invoice template;Social media avatars;Staff T-shirts;Tote bag artwork;Launch poster A2;Launch poster A4;
Gift box dieline;Foil colour is wrong on gift box;Product photo shoot;Pint glass etching;Festival banner;
Email signature;Wayfinding for the brewery tour;Press kit`,
  `Stakeholder interviews;Sitemap;Homepage wireframes;Homepage visual design;Exhibition page template;Events calendar;
Collection search filters;Checkout button is hidden on mobile;Footer links fail contrast check;Cookie banner copy;
Donation form;Newsletter signup form;Map icon is blurry on retina screens;Accessibility statement;
Welsh translation of visitor pages;CMS training session`,
  `Range naming;Botanical illustrations;Carton: Earl Grey;Carton: Earl Green;Carton: Chamomile;Tin lid embossing;
Allergen text is missing on sample pack;Shelf strips;Product photo shoot;Printer quotes`,
  `Archive 2023 jobs;Update portfolio case studies;Renew font subscriptions;Calibrate monitors;Plotter leaves streaks;
Summer intern advert`,
];
const TEAMS = '1 2 3 4 6;1 2 5 6 7;1 3 4 8;1 2 3 4 5 6 7 8'.split(';').map((team) => team.split(' ').map(Number));
const CATEGORIES = '1|Identity;1|Packaging;1|Print;1|Signage;2|Content;2|Front end;2|UX;3|Artwork;3|Production;4|Admin';
const VERSIONS = '1|Concepts|-30;1|Launch|40;1|Post-launch|90;2|Beta|25;2|Go-live|70;3|Spring range|35';
const NOTES = `14|4|The landlord allows a sign up to 3200 mm wide. No internal lighting.
14|2|Surveyed on site: because of the drainpipe the final width is 2850 mm.
11|3|The printer wants at least 80% magnification.
58|8|Three quotes are in. Oakhill Press is cheapest at £1,940, Linden Litho is £2,310 and Carta is £2,475.
40|5|Only happens below 380px.`;

const numbered = (rows) => rows.map((row, index) => ({ id: index + 1, ...row }));
const table = (text, make) => numbered(text.split(/[;\n]/).map((line, index) => make(line.split('|'), index)));
const categoryOf = (subject) => {
  const patterns = [/logo|palette|typeface|brand/i, /label|box|barcode/i, /poster|cards|mats/i, /sign$|boards$|way/i];
  return patterns.findIndex((pattern) => pattern.test(subject)) + 1 || null;
};

const ticket = (project) => (subject, index) => {
  const closed = index < [4, 3, 2, 1][project];
  const fault = /too small|wrong|hidden|fail|blurry|missing|streaks/.test(subject);
  return {
    project_id: project + 1,
    tracker: fault ? 'Defect' : index % 5 ? 'Design' : 'Task',
    subject: subject.trim(),
    description: fault
      ? 'Found during the last review.'
      : 'See the brief under Documents. Work files are on the server.',
    status: closed ? 'Closed' : ['New', 'In Progress', 'New', 'Client Review', 'New', 'In Progress'][index % 6],
    priority: fault ? 'High' : index % 7 === 5 ? 'Low' : 'Normal',
    author_id: TEAMS[project][index % 2],
    assignee_id: index % 9 === 8 ? null : TEAMS[project][index % TEAMS[project].length],
    category_id: [categoryOf(subject), 5 + (index % 3), 8 + (index % 2), 10][project],
    version_id: [closed ? 1 : index < 27 ? 2 : 3, index < 10 ? 4 : 5, 6, null][project],
    parent_id: null,
    start_date: day(index - 45),
    due_date: index % 4 === 3 ? null : day(index * 2 - 12),
    estimated_hours: index % 3 ? 2 + ((index * 5) % 14) : null,
    done_ratio: closed ? 100 : index % 2 ? 30 : 0,
    client_ref: null,
    is_private: false,
    watched: index === 6,
  };
};

export function seed() {
  const tickets = numbered(SUBJECTS.flatMap((list, project) => list.split(';').map(ticket(project))));
  const member = (project) => (user_id) => ({
    project_id: project + 1,
    user_id,
    roles: [user_id === ME ? 'Manager' : 'Designer'],
  });
  const entry = ({ id, project_id, assignee_id }) => ({
    project_id,
    ticket_id: id,
    user_id: assignee_id ?? ME,
    spent_on: day((id % 11) - 12),
    hours: 1 + (id % 5) * 0.75,
    comment: null,
    activity: id % 4 ? 'Design' : 'Meeting',
  });
  const posts = (titles, fields) => table(titles, ([project, title]) => ({ project_id: +project, title, ...fields }));
  return {
    users: numbered(USERS.split(',').map((name) => ({ name, mail: `${name.replace(' ', '.')}@studio.example` }))),
    projects: table(PROJECTS, ([name, identifier, description]) => ({
      name,
      identifier,
      description,
      homepage: null,
      is_public: true,
    })),
    members: numbered(TEAMS.flatMap((team, project) => team.map(member(project)))),
    categories: table(CATEGORIES, ([project, name]) => ({ project_id: +project, name, assignee_id: null })),
    versions: table(VERSIONS, ([project, name, due]) => ({
      project_id: +project,
      name,
      description: null,
      status: 'open',
      due_date: day(+due),
      sharing: 'Not shared',
    })),
    tickets,
    notes: table(NOTES, ([id, user, text], index) => ({ ticket_id: +id, user_id: +user, text, on: day(index - 8) })),
    time_entries: numbered(tickets.filter(({ id }) => id % 3 === 1).map(entry)),
    news: posts('1|Logo signed off;2|Beta date agreed;4|Studio closed on Good Friday', {
      summary: null,
      description: 'Details are in the shared calendar.',
    }),
    documents: posts('1|Creative brief;1|Print specifications;2|Creative brief;3|Creative brief', {
      category: 'Client documents',
      description: 'The signed copy is in the job folder.',
    }),
  };
}
