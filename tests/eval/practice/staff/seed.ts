export const OFFICES = ['Bristol', 'Glasgow', 'Leeds', 'Remote'];
export const CONTRACTS = ['Full-time', 'Part-time', 'Contractor'];
export const LEAVE_TYPES = ['Annual', 'Sick', 'Parental', 'Training', 'Unpaid'];
export const CATEGORIES = ['Laptop', 'Monitor', 'Phone', 'Camera', 'Survey kit'];

const NAMES = `Abena Quartey, Adrian Foss, Aiko Brandt, Alun Merrick, Bea Lindqvist, Bruno Sestak, Callum Reave,
  Carys Whitlow, Dana Okoro, Daniel Okoro, Dilan Aksoy, Edith Marlow, Elias Thorne, Farah Nazari, Fergus Dunlea,
  Greta Halloran, Hamid Rostami, Hana Vesely, Imogen Pryce, Ivo Castellan, Jonas Wexler, Joy Adeyemi, Kasia Wrobel,
  Kieran Moyle, Lena Hartman, Lena Hartwell, Luca Ferrante, Maeve Costigan, Marco Bellandi, Mina Sarkar, Nadia Belkacem,
  Niall Garrity, Odile Renaud, Omar Haddou, Petra Novosel, Priya Raman, Priya Ramesh, Quentin Ashby, Rafael Duarte,
  Rosa Tennant, Sanjay Bhatt, Signe Aalto, Tamsin Orrell, Theo Vance, Tomas Lindgren, Una Kerrigan, Viktor Hollis,
  Wanda Zielak, Wes Calloway, Ximena Prado, Yara Mansour, Yusuf Demirel, Zara Penhale, Zoltan Berek`.split(/,\s+/);

const DEPARTMENTS = [
  ['Engineering', 'Structural Engineer'],
  ['Surveying', 'Land Surveyor'],
  ['Design', 'CAD Technician'],
  ['Finance', 'Accountant'],
  ['Sales', 'Account Manager'],
  ['Operations', 'Project Coordinator'],
];

const NOTES = {
  14: 'First aider for the second floor. Works from home on Tuesdays. Site safety card is due for renewal in May.',
  36: 'Mentors the graduate intake.',
};

const LEAVE = `7 Annual 01-11 01-15 Approved; 22 Sick 01-18 01-19 Approved; 9 Annual 02-01 02-05 Approved;
  10 Annual 02-08 02-12 Pending; 31 Training 02-15 02-16 Pending; 44 Unpaid 02-22 02-26 Declined;
  9 Annual 03-01 03-03 Pending; 18 Training 03-08 03-09 Approved; 25 Parental 03-15 04-09 Approved;
  10 Annual 04-12 04-16 Pending; 41 Training 04-19 04-21 Pending; 37 Annual 05-04 05-07 Pending;
  3 Unpaid 05-10 05-14 Pending; 50 Training 05-17 05-18 Pending; 28 Annual 06-07 06-18 Approved;
  12 Training 06-21 06-22 Declined`.split(/;\s+/);

const MODELS = ['Corvid Book 14', 'Lumo 27 display', 'Pebblet P8', 'Optra Z5', 'Meridax laser level'];
const HOLDERS = [2, 2, 7, 0, 14, 25, 26, 0, 20, 0, 36, 0, 37, 44, 32, 47, 47, 48, 0, 8, 0, 52, 53, 0];

export const seed = () => ({
  departments: DEPARTMENTS.map(([name], at) => ({ id: at + 1, name, costCentre: `CC-${410 + at * 15}` })),
  people: NAMES.map((name, at) => ({
    id: at + 1,
    name,
    email: `${name.toLowerCase().replace(' ', '.')}@tarnwick.example`,
    title: `${at % 5 === 0 ? 'Senior ' : ''}${DEPARTMENTS[at % 6][1]}`,
    departmentId: (at % 6) + 1,
    office: OFFICES[(at + Math.floor(at / 6)) % 4],
    contract: CONTRACTS[at % 11 === 4 ? 2 : at % 7 === 3 ? 1 : 0],
    allowance: 25 + (at % 4),
    notes: NOTES[at + 1] ?? '',
  })),
  leave: LEAVE.map((line, at) => {
    const [person, type, from, to, status] = line.split(' ');
    return { id: at + 1, personId: Number(person), type, from: `2027-${from}`, to: `2027-${to}`, status, comment: '' };
  }),
  equipment: HOLDERS.map((holder, at) => ({
    id: at + 1,
    tag: `TW-${1001 + at}`,
    model: MODELS[at % 5],
    category: CATEGORIES[at % 5],
    serial: `SN${48213 + at * 1379}`,
    personId: holder || null,
  })),
  settings: [{ id: 1, company: 'Tarnwick Engineering', allowance: 25, carryOver: 5, notify: true, digest: true }],
});
