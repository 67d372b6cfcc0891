import { TODAY } from './seed';
import { db, esc, find } from './ui';

export const day = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString('en-GB', { weekday: 'short', day: 'numeric', month: 'short' });
const hours = (time) => Number(time.slice(0, 2)) + Number(time.slice(3)) / 60;
const nameOf = (row) => find('contacts', row.contactId).name;
const roomOf = (row) => find('rooms', row.roomId);
const fee = (row) => (hours(row.end) - hours(row.start)) * roomOf(row).rate;
const contactLink = (row) => `<a href="/contacts/${row.contactId}">${esc(nameOf(row))}</a>`;
const facts = (pairs) =>
  `<dl>${Object.entries(pairs)
    .map(([term, value]) => `<dt>${term}</dt><dd>${value || '—'}</dd>`)
    .join('')}</dl>`;
const prose = (heading, text) => (text ? `<h3>${heading}</h3><p class="prose">${esc(text)}</p>` : '');
const button = (action, label) => `<button data-action="${action}">${label}</button>`;

export const badge = (status) => (status ? `<span class="badge ${status.toLowerCase()}">${status}</span>` : '');

export function related(heading, table, test) {
  const { title, summary, order } = SECTIONS[table];
  const item = (row) =>
    `<li><a href="/${table}/${row.id}">${esc(title(row))}</a><small>${esc(summary(row))}</small>${badge(row.status)}</li>`;
  const items = db[table].filter(test).sort(order).map(item).join('');
  return `<h3>${heading}</h3>${items ? `<ul class="related">${items}</ul>` : '<p class="muted">None.</p>'}`;
}

export const SECTIONS = {
  enquiries: {
    heading: 'Enquiries',
    noun: 'enquiry',
    filters: ['New', 'Open', 'Closed'],
    defaults: { status: 'New', date: TODAY, source: 'Phone' },
    fields: [
      { key: 'subject', label: 'Subject', required: true },
      { key: 'contactId', label: 'From', type: 'contact', required: true },
      { key: 'source', label: 'Came in by', type: 'radio', options: ['Phone', 'Email', 'Website', 'In person'] },
      { key: 'message', label: 'Message', type: 'textarea' },
    ],
    title: (row) => row.subject,
    summary: (row) => `${nameOf(row)} · ${day(row.date)}`,
    order: (a, b) => b.date.localeCompare(a.date),
    verbs: ({ status }) =>
      (status === 'New' ? button('answer', 'Mark as answered') : '') +
      (status === 'Closed' ? button('reopen', 'Reopen') : button('close', 'Close enquiry')),
    more: () => button('book', 'Turn into a booking'),
    body: (row) =>
      facts({ From: contactLink(row), Received: day(row.date), 'Came in by': row.source }) +
      prose('Message', row.message),
  },
  bookings: {
    heading: 'Bookings',
    noun: 'booking',
    filters: ['Provisional', 'Confirmed', 'Cancelled'],
    defaults: { status: 'Provisional', paid: false },
    fields: [
      { key: 'title', label: 'Event', required: true },
      { key: 'contactId', label: 'Hirer', type: 'contact', required: true },
      { key: 'roomId', label: 'Room', type: 'room', required: true, half: true },
      { key: 'date', label: 'Date', type: 'date', required: true, half: true },
      { key: 'start', label: 'From', type: 'time', required: true, half: true },
      { key: 'end', label: 'Until', type: 'time', required: true, half: true },
      { key: 'people', label: 'Expected numbers', type: 'number', half: true },
      { key: 'notes', label: 'Notes for the caretaker', type: 'textarea' },
    ],
    title: (row) => row.title,
    summary: (row) => `${day(row.date)}, ${row.start} · ${roomOf(row).name} · ${nameOf(row)}`,
    order: (a, b) => (a.date + a.start).localeCompare(b.date + b.start),
    verbs: ({ status, paid }) =>
      (status === 'Provisional' ? button('confirm', 'Confirm') : '') +
      (status === 'Confirmed' && !paid ? button('pay', 'Record payment') : ''),
    more: ({ status }) =>
      status === 'Cancelled' ? button('reinstate', 'Reinstate') : button('cancel', 'Cancel booking'),
    body: (row) =>
      facts({
        Hirer: contactLink(row),
        Room: `<a href="/rooms/${row.roomId}">${esc(roomOf(row).name)}</a>`,
        When: `${day(row.date)} ${row.date.slice(0, 4)}, ${row.start}–${row.end}`,
        'Expected numbers': row.people,
        'Hire fee': `£${fee(row).toFixed(2)} (${row.paid ? 'paid' : 'not paid'})`,
      }) + prose('Notes for the caretaker', row.notes),
  },
  contacts: {
    heading: 'Contacts',
    noun: 'contact',
    fields: [
      { key: 'name', label: 'Full name', required: true },
      { key: 'group', label: 'Club or organisation' },
      { key: 'email', label: 'Email', type: 'email', half: true },
      { key: 'phone', label: 'Telephone', type: 'tel', half: true },
      { key: 'address', label: 'Address' },
      { key: 'newsletter', label: 'Receives the hall newsletter', type: 'checkbox' },
    ],
    title: (row) => row.name,
    summary: (row) => row.group || row.email,
    order: (a, b) => a.name.localeCompare(b.name),
    more: () => button('book', 'Book a room'),
    body: (row) =>
      facts({
        Organisation: esc(row.group),
        Email: esc(row.email),
        Telephone: esc(row.phone),
        Address: esc(row.address),
        Newsletter: row.newsletter ? 'Yes' : 'No',
      }) +
      related('Bookings', 'bookings', ({ contactId }) => contactId === row.id) +
      related('Enquiries', 'enquiries', ({ contactId }) => contactId === row.id),
  },
  rooms: {
    heading: 'Rooms',
    noun: 'room',
    fixed: true,
    fields: [
      { key: 'name', label: 'Name', required: true },
      { key: 'capacity', label: 'Capacity', type: 'number', required: true, half: true },
      { key: 'rate', label: 'Hourly rate (£)', type: 'number', required: true, half: true },
      { key: 'facilities', label: 'Facilities', type: 'textarea' },
    ],
    title: (row) => row.name,
    summary: (row) => `Up to ${row.capacity} people`,
    order: (a, b) => a.id - b.id,
    body: (row) =>
      facts({ Capacity: row.capacity, 'Hourly rate': `£${row.rate}`, Facilities: esc(row.facilities) }) +
      related('Coming up', 'bookings', ({ roomId, status }) => roomId === row.id && status !== 'Cancelled'),
  },
};

export const SETTINGS = [
  { key: 'hall', label: 'Hall name', required: true },
  { key: 'email', label: 'Bookings email', type: 'email', half: true },
  { key: 'deposit', label: 'Damage deposit (£)', type: 'number', half: true },
  { key: 'terms', label: 'Conditions of hire', type: 'textarea', hint: 'Printed on every confirmation.' },
  { key: 'digest', label: 'Send the caretaker a weekly list of bookings', type: 'checkbox' },
];
