export const TODAY = '2027-03-08';

const PEOPLE = `Maureen Tibbald:Ashcombe WI, Colin Farrant:Short Mat Bowls Club, Priya Nandakumar:Stillwater Yoga,
Gwen Hollis:Little Acorns Toddlers, Derek Oakshott:Parish Council, Janet Pell:Ashcombe Players, Janet Pelling,
Tom Wexcombe, Tom Wexford:Vale Ramblers, Sunita Rowe, Alan Brightwell:History Society, Bethan Crewe, Owen Stannard,
Fiona Marchbank:Gardening Club, Ravi Dunmore, Hilary Quill:Community Choir, Stuart Yelland, Stewart Yelling,
Nadia Ferris, Keith Lumsden, Rosalind Upjohn:Ashcombe WI, Martin Thackray, Aileen Abbot, Barry Applin, Carys Bellamy,
Dennis Birtle, Elsie Cadman, Frank Chivers, Greta Colley, Hamish Dauncey, Imogen Eastlake, Joel Elphick, Karen Gadsby,
Leon Garraway, Mina Haddow, Neville Hurst, Olive Inskip, Pete Jessop, Queenie Kemble, Roy Larkham, Sadie Mottram,
Trevor Nuttall, Una Orchard, Vince Padfield, Wendy Rudd, Yusuf Selwood, Zoe Tranter, Arthur Varley, Bridget Voysey,
Clive Whitlock, Dora Winslade, Edgar Youngman`;
const STREETS = ['Church Lane', 'Mill Row', 'The Green', 'Orchard Close', 'Pound Hill'];

const REGULARS = [
  ['Toddler group', 4, 1, 1, '09:30', '11:30', 24],
  ['Short mat bowls', 2, 1, 2, '19:00', '21:00', 16],
  ['Gentle yoga', 3, 2, 3, '10:00', '11:00', 12],
  ['Choir practice', 16, 2, 4, '19:30', '21:00', 28],
];
const EVENTS = [
  ['Parish council meeting', 5, 3, '03-08', '19:00', '21:00', 12, 'Confirmed', true],
  ['WI spring talk', 1, 1, '03-10', '14:00', '16:00', 45, 'Confirmed', true],
  ['Seed swap', 14, 2, '03-13', '10:00', '13:00', 35, 'Confirmed', false],
  ['Panto read-through', 6, 3, '03-17', '19:00', '21:00', 14, 'Provisional', false],
  ['Quiz night', 7, 1, '03-19', '19:00', '23:00', 80, 'Confirmed', false],
  ["Isla's 6th birthday", 10, 1, '03-20', '14:00', '17:00', 30, 'Confirmed', false],
  ['Railway history evening', 11, 2, '03-24', '19:00', '21:00', 38, 'Provisional', false],
  ['Ramblers AGM', 9, 3, '03-26', '18:00', '20:00', 15, 'Confirmed', true],
  ['Set painting', 6, 2, '04-03', '10:00', '16:00', 8, 'Provisional', false],
  ['Ruby wedding tea', 13, 1, '04-04', '15:00', '18:00', 60, 'Confirmed', false],
  ['Bread workshop', 19, 4, '04-09', '10:00', '14:00', 6, 'Cancelled', false],
  ['Dress rehearsal', 6, 1, '04-14', '18:00', '22:00', 25, 'Provisional', false],
  ['Spring play', 6, 1, '04-16', '18:00', '22:30', 110, 'Confirmed', true],
  ['Table-top sale', 7, 1, '04-24', '09:00', '13:00', 70, 'Provisional', false],
];
const ENQUIRIES = [
  ['Wedding reception in August', 12, '03-08', 'Email', 'New', 'Is the main hall free on 21 August? About 90 guests.'],
  ['Bouncy castle', 10, '03-07', 'Phone', 'New', 'Is the ceiling high enough for a castle at the party?'],
  ['Weekly karate class', 15, '03-06', 'Website', 'New', 'Looking for a Friday slot after school, in term time.'],
  ['Lost scarf', 21, '03-05', 'In person', 'Open', 'A green wool scarf, left after the coffee morning.'],
  ['Projector hire', 11, '03-04', 'Email', 'Open', 'Does the projector take HDMI, and is there a charge?'],
  ['Bar licence for the quiz', 7, '03-03', 'Phone', 'Open', 'Do we need our own notice to sell wine?'],
  ['Parking for a coach', 9, '03-01', 'Email', 'Open', 'Can a coach wait in the car park for three hours?'],
  ['Borrowing trestle tables', 20, '02-26', 'Phone', 'Open', 'Could I borrow six tables for a street party?'],
  ['Christening lunch', 22, '02-23', 'Website', 'Open', 'A Sunday in May, with use of the ovens.'],
  ['Heating on Wednesdays', 3, '02-18', 'In person', 'Closed', 'The room was cold at ten. Can it come on earlier?'],
  ['Piano tuning', 16, '02-12', 'Email', 'Closed', 'The piano is flat. When was it last tuned?'],
  ['Wedding fair stall', 19, '02-04', 'Website', 'Closed', 'Are you running the wedding fair again this year?'],
];
const ROOMS = [
  ['Main Hall', 120, 16, 'Stage, sprung floor, hearing loop and projector.'],
  ['Garden Room', 40, 10, 'Piano, tea point and doors to the lawn.'],
  ['Committee Room', 16, 7, 'Upstairs. One large table and a whiteboard.'],
  ['Kitchen', 8, 6, 'Two ovens, a dishwasher and crockery for 100.'],
];
const TERMS = `Hirers must be over 21 and stay on the premises throughout.
Music must stop by 11pm, out of respect for our neighbours.
Please stack chairs no more than six high and take all rubbish home.
Return the key to the box by the side door.`;

const numbered = (rows) => rows.map((row, index) => ({ id: index + 1, ...row }));
const named = (keys, rows) =>
  rows.map((row) => Object.fromEntries(keys.split(' ').map((key, index) => [key, row[index]])));

export function seed() {
  const contacts = PEOPLE.split(/,\s/).map((person, index) => {
    const [name, group = ''] = person.split(':');
    return {
      name,
      group,
      email: `${name.toLowerCase().replace(' ', '.')}@post.example`,
      phone: `07700 900${100 + index * 17}`,
      address: `${((index * 7) % 31) + 1} ${STREETS[index % 5]}`,
      newsletter: index % 3 === 0,
    };
  });
  const weekly = [8, 15, 22].flatMap((monday) =>
    REGULARS.map(([title, contact, room, day, ...others]) => {
      const date = `03-${String(monday + Number(day) - 1).padStart(2, '0')}`;
      return [title, contact, room, date, ...others, 'Confirmed', monday === 8];
    }),
  );
  const bookings = named('title contactId roomId date start end people status paid', [...EVENTS, ...weekly]);
  const enquiries = named('subject contactId date source status message', ENQUIRIES);
  return {
    contacts: numbered(contacts),
    bookings: numbered(bookings.map((row) => ({ ...row, date: `2027-${row.date}`, notes: '' }))),
    enquiries: numbered(enquiries.map((row) => ({ ...row, date: `2027-${row.date}` }))),
    rooms: numbered(named('name capacity rate facilities', ROOMS)),
    settings: numbered([
      { hall: 'Nether Ashcombe Village Hall', email: 'hall@ashcombe.example', deposit: 50, digest: true, terms: TERMS },
    ]),
  };
}
