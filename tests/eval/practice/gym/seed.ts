export const PLANS = ['Standard', 'Off-peak', 'Family', 'Student', 'Senior'];
export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
export const ROOMS = ['Studio 1', 'Studio 2', 'Main hall', 'Pool', 'Courts'];

/** The local date `offset` days from today, as YYYY-MM-DD. */
export function day(offset = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + offset)).toISOString().slice(0, 10);
}

const MEMBERS = `Aaron Pickering, Abigail Thorne, Adaeze Nwosu, Alistair Crewe, Amara Sethi, Ben Carver, Ben Carter,
  Bianca Ferrante, Callum Rudd, Carys Bevan, Chloe Ashdown, Daniel Osei, Daniela Ossie, Dev Malhotra, Edith Lowry,
  Elias Brandt, Farah Qureshi, Felix Dunmore, Freya Holt, Gareth Pugh, Greta Lindahl, Hana Morita, Harvey Stott,
  Hugo Marchetti, Imogen Vale, Isaac Tembo, Jasper Quill, Joanna Whitlock, Joanne Whitlow, Kavya Iyer, Kieran Doyle,
  Lena Sobczak, Lewis Harcourt, Luca Marchetti, Maeve Tierney, Marcus Oyelaran, Mina Farouk, Nadia Petrenko,
  Noel Garrick, Olive Rennie, Omar Haddadi, Patrick Sloane, Phoebe Larkin, Quentin Ames, Rhea Kapadia, Rory Mackie,
  Sadie Winslow, Simon Achterberg, Sofia Barreto, Theo Blackwood, Una Gallagher, Victor Ilunga, Wendy Calloway,
  Xavier Roux, Yara Mansour, Zach Ellery`.split(/,\s+/);
const CONTACTS = ['Morgan', 'Alex', 'Robin', 'Sam', 'Jules', 'Chris', 'Frances'];
const FROZEN = [9, 21, 33, 42, 53];
const NOTES = {
  12: 'Joined through the workplace scheme at Tarn Logistics. Rents locker 14 in the pool changing room, paid yearly.\n\nOld shoulder injury, so no overhead lifts without a coach. Prefers a text to a phone call.',
  13: 'Rents locker 41. Training for a spring triathlon.',
  24: 'Father of Luca. Usually pays at the front desk.',
  28: 'Helps with the summer tournament.',
};

const COACHES = [
  ['Marta Kowalik', 'Pilates, yoga'],
  ['Martin Kowal', 'Boxing, circuits'],
  ['Ines Delgado', 'Swimming'],
  ['Tobias Renner', 'Indoor cycling'],
  ['Ayesha Noor', 'Pilates, mobility'],
  ['Colm Brannigan', 'Racket sports'],
  ['Petra Vance', 'Swimming, lifesaving'],
];

const CLASSES = [
  ['Spin', 4, 'Monday', '07:00', 'Studio 2', 16, 'Intervals on the bike. Bring water and a towel.'],
  ['Pilates', 5, 'Monday', '12:30', 'Studio 1', 14, 'Mat work for all levels.'],
  ['Boxing Basics', 2, 'Tuesday', '19:00', 'Main hall', 12, 'Footwork and pads, with no sparring.'],
  ['Masters Swim', 7, 'Tuesday', '06:30', 'Pool', 18, 'Coached lanes for confident adult swimmers.'],
  ['Pilates', 5, 'Wednesday', '18:00', 'Studio 1', 14, 'Mat work with bands and small weights.'],
  ['Improvers Swim', 3, 'Wednesday', '20:00', 'Pool', 10, 'For those who can swim one length.'],
  ['Spin', 4, 'Thursday', '18:30', 'Studio 2', 16, 'A longer endurance ride.'],
  ['Circuits', 2, 'Friday', '17:30', 'Main hall', 24, 'Ten stations, three rounds.'],
  ['Cardio Tennis', 6, 'Saturday', '10:00', 'Courts', 8, 'Rackets can be borrowed at the desk.'],
  ['Slow Yoga', 1, 'Sunday', '09:30', 'Studio 1', 20, 'Long holds and breathing.'],
];

const CHARGES = [
  ['Monthly membership', 42],
  ['Court hire', 12],
  ['Personal training', 35],
  ['Guest pass', 8.5],
];
const OVERDUE = [3, 8, 14, 19];

const mail = (name, host) => `${name.toLowerCase().replace(' ', '.')}@${host}.example`;
const phone = (number) => `07700 900${String(number).padStart(3, '0')}`;
const numbered = (rows) => rows.map((row, index) => ({ id: index + 1, ...row }));

function member(name, index) {
  const id = index + 1;
  return {
    name,
    email: mail(name, ['post', 'inbox', 'letterbox'][id % 3]),
    phone: phone(100 + id * 7),
    plan: PLANS[(id * 3) % 7] ?? 'Standard',
    renews: day(12 + ((id * 37) % 340)),
    emergency: `${CONTACTS[id % 7]} ${name.split(' ')[1]}, ${phone(600 + id * 5)}`,
    status: FROZEN.includes(id) ? 'Frozen' : 'Active',
    frozenUntil: FROZEN.includes(id) ? day(20 + id) : '',
    notes: NOTES[id] ?? '',
  };
}

function invoice(_, index) {
  const id = index + 1;
  const [description, amount] = CHARGES[id % 4];
  const status = id > 20 ? 'Open' : OVERDUE.includes(id) ? 'Overdue' : 'Paid';
  return { memberId: ((id * 11) % 56) + 1, description, amount, due: day(id * 2 - 41), status, reminders: 0 };
}

export const seed = () => ({
  members: numbered(MEMBERS.map(member)),
  coaches: numbered(
    COACHES.map(([name, teaches], at) => ({
      name,
      teaches,
      email: mail(name, 'fernhollow'),
      phone: phone(11 + at * 13),
    })),
  ),
  classes: numbered(
    CLASSES.map(([name, coachId, day, time, room, capacity, description]) => ({
      name,
      coachId,
      day,
      time,
      room,
      capacity,
      description,
    })),
  ),
  enrolments: numbered([
    { classId: 3, memberId: 6 },
    { classId: 3, memberId: 7 },
    { classId: 8, memberId: 6 },
    ...CLASSES.flatMap((_, at) =>
      [0, 1, 2, 3, 4].map((n) => ({ classId: at + 1, memberId: 8 + ((at * 3 + n * 10) % 49) })),
    ),
  ]),
  invoices: numbered(Array.from({ length: 27 }, invoice)),
  settings: numbered([
    {
      clubName: 'Fernhollow Sports Club',
      email: 'desk@fernhollow.example',
      paymentDays: 14,
      footer: 'Please pay at the front desk or by bank transfer, quoting the invoice number.',
      renewalMail: true,
      birthdayMail: true,
      weeklyMail: false,
    },
  ]),
});
