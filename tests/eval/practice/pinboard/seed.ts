export const ME = 1;
export const TODAY = '2025-03-10';
export const COLOURS = { Yellow: '#f7f5c6', Blue: '#dbebff', Green: '#cdf2d5', Red: '#fcd0d0', Grey: '#eee' };
export const PRIORITIES = ['Low', 'Normal', 'High', 'Urgent'];

const USERS = ['Nadia Fenwick', 'Tomas Okoro', 'Tomasina Reed', 'Priya Lindqvist', 'Owen Marsh'];
const BOARDS = [
  ['Website relaunch', 'New public site and shop.', ['Backlog', 'Ready', 'In progress', 'Review', 'Done']],
  ['Website maintenance', 'Upkeep of the current site.', ['Reported', 'In progress', 'Done']],
  ['Office move', 'From Mill Lane to Quay House.', ['To do', 'Doing', 'Waiting', 'Done']],
  ['Spring fair', 'Our stand at the trade fair.', ['Ideas', 'To do', 'Doing', 'Done']],
];
// Column, title, assignee, due date, description.
const CARDS = [
  [1, 'Write the About page', 1, '2025-03-28'],
  [1, 'Cookie banner wording', 0],
  [1, 'Redirect old blog links', 2],
  [2, 'Checkout page layout', 4, '2025-03-18'],
  [2, 'Checkout emails', 1, '2025-03-21'],
  [2, 'Compress product photos', 5],
  [3, 'Newsletter signup form', 1, '2025-03-14', 'Double opt-in. Store the date of consent.'],
  [3, 'Newsletter archive page', 3],
  [4, 'Accessibility audit', 1, '2025-03-07'],
  [5, 'Choose a typeface', 4],
  [6, 'Renew TLS certificate', 2, '2025-04-02'],
  [6, 'Renew domain name', 1, '2025-05-30'],
  [6, 'Invoice PDF has the wrong logo', 0],
  [7, 'Contact form sends twice', 1, '2025-03-12'],
  [7, 'Upgrade the database', 2],
  [8, 'Broken footer links', 5],
  [9, 'Order desks', 1, '2025-03-25'],
  [9, 'Order desk lamps', 5],
  [9, 'Update the address on invoices', 1],
  [9, 'Return the old keys', 1, '2025-04-07'],
  [
    10,
    'Book the movers',
    1,
    '2025-03-13',
    'Two vans from Mill Lane at 8am. We have 40 crates and 12 desks. Ask about insurance.',
  ],
  [10, 'Label the crates', 3],
  [11, 'Broadband installation', 2, '2025-03-31', 'Fibre line for the second floor.'],
  [11, 'Parking permits', 4],
  [12, 'Sign the lease', 1],
  [13, 'Prize draw', 0],
  [13, 'Branded tote bags', 3],
  [14, 'Print flyers', 1, '2025-04-04'],
  [14, 'Print name badges', 5],
  [14, 'Pay the stand invoice', 1, '2025-03-20'],
  [15, 'Design the banner', 4, '2025-03-19'],
  [16, 'Reserve the stand', 1],
  [16, 'Book the hotel', 5],
  [16, 'Agree the budget', 4],
];
const SUBTASKS = [
  [7, 'Build the form', true],
  [7, 'Write the confirmation email', false],
  [7, 'Test the confirmation email', false],
  [21, 'Get three quotes', true],
  [21, 'Pay the deposit', false],
  [31, 'Send a proof to the printer', false],
];
const COMMENTS = [
  [23, 2, 'Ordered from Brightwire. Our account number is 55018.'],
  [23, 4, 'Does the engineer need access to the basement?'],
  [23, 2, 'Yes. The visit is confirmed, booking reference BW-73942.'],
  [21, 5, 'Harbour Removals were the cheapest of the three.'],
  [7, 3, 'Please keep it to one field.'],
  [14, 2, 'It only happens after a double click.'],
];

const numbered = (rows) => rows.map((row, at) => ({ id: at + 1, ...row }));

export function seed() {
  const columns = numbered(BOARDS.flatMap(([, , names], at) => names.map((name) => ({ board: at + 1, name }))));
  return {
    users: numbered(USERS.map((name) => ({ name, email: `${name.split(' ')[0].toLowerCase()}@larkfield.example` }))),
    boards: numbered(BOARDS.map(([name, description]) => ({ name, description }))),
    columns,
    cards: numbered(
      CARDS.map(([column, title, assignee, due = '', description = ''], at) => ({
        board: columns[column - 1].board,
        column,
        title,
        description,
        assignee,
        due,
        priority: at % 7 === 1 ? 'High' : 'Normal',
        colour: Object.keys(COLOURS)[at % 3],
        closed: at === 9,
      })),
    ),
    subtasks: numbered(SUBTASKS.map(([card, title, done]) => ({ card, title, done }))),
    comments: numbered(
      COMMENTS.map(([card, author, text], at) => ({ card, author, text, date: `2025-03-0${at + 3}` })),
    ),
  };
}
