import { day, VETS, VISITS } from './shared';

const OWNERS = `Harriet Colby, Tomasz Wren, Priya Nandakumar, Owen Faircloth, Maren Holt, Martin Holt, Lucia Brandao,
  Desmond Achebe, Ingrid Sallow, Felix Thackray, Noor Rahimi, Callum Pryce, Yuki Tanabe, Rosalind Mabey, Gareth Umber,
  Bettina Kroll, Samuel Oyelaran, Edith Varley, Colin Ashby, Colleen Ashby`.split(/,\s+/);
const PETS =
  `Biscuit, Luna, Clover, Max, Bella, Pepper, Otis, Willow, Nugget, Rufus, Mochi, Kiwi, Hazel, Bramble, Thumper,
  Ziggy, Olive, Barney, Poppy, Milo, Fudge, Scout, Nala, Bella, Juniper, Smokey, Peanut, Archie, Tilly, Mango, Dexter,
  Cleo, Parsnip, Maxie, Oscar, Waffles, Bruno, Misty, Truffle, Luna, Jasper, Pickle, Hugo, Saffron, Dandelion, Monty,
  Pippin, Echo, Marlowe, Tabitha, Radish, Winston, Sooty, Bertie`.split(/,\s+/);
const BREEDS = [
  ['Dog', 'Beagle', 12],
  ['Cat', 'Domestic shorthair', 4],
  ['Rabbit', 'Mini lop', 1.5],
  ['Dog', 'Labrador', 28],
  ['Cat', 'Maine Coon', 6],
  ['Dog', 'Border collie', 17],
] as const;
const STREETS = ['Mill Lane', 'Orchard Row', 'Tanner Street', 'Heron Close'];

export const MARLOWE_NOTES = `Nervous on the table, examine on the floor.
Arthritis in both hips. Meloxicam 1.2 mg once daily with food.
Allergic to chicken. Recheck kidney values every six months.`;

// Patient, days from today, time, vet and, where it is not Booked, status.
const DIARY = [
  [49, -2, '10:00', 0, 'Completed'],
  [8, -1, '09:30', 1, 'Completed'],
  [16, -1, '14:00', 2, 'Completed'],
  [1, 0, '09:00', 0, 'Checked in'],
  [4, 0, '09:30', 1],
  [20, 0, '10:15', 2],
  [34, 0, '11:00', 0],
  [28, 0, '13:30', 1],
  [13, 0, '15:00', 2],
  [2, 1, '09:00', 1],
  [10, 1, '09:30', 0],
  [22, 1, '10:30', 1],
  [31, 1, '11:15', 2],
  [38, 1, '13:00', 1],
  [15, 1, '15:45', 0],
  [46, 1, '16:30', 1],
  [5, 2, '09:15', 1],
  [26, 2, '11:00', 2],
  [43, 3, '10:00', 0],
  [7, 3, '14:30', 1, 'Cancelled'],
  [52, 4, '09:45', 2],
  [19, 6, '12:00', 1],
] as const;
const STOCK = [
  ['Amoxicillin 50 mg tablets', 'Medicine', 140],
  ['Amoxicillin 250 mg tablets', 'Medicine', 18],
  ['Meloxicam oral suspension', 'Medicine', 26],
  ['Flea spot-on, cat', 'Medicine', 44],
  ['Flea spot-on, dog', 'Medicine', 37],
  ['Rabies vaccine', 'Vaccine', 7],
  ['Kennel cough vaccine', 'Vaccine', 31],
  ['Cohesive bandage', 'Consumable', 85],
  ['Syringe 5 ml', 'Consumable', 300],
  ['Recovery collar', 'Consumable', 12],
];

export const seed = () => ({
  owners: OWNERS.map((name, at) => ({
    id: at + 1,
    name,
    phone: `07700 900${110 + at * 37}`,
    email: `${name.toLowerCase().replace(' ', '.')}@post.example`,
    address: `${3 + at * 4} ${STREETS[at % 4]}`,
    contactBy: at % 3 ? 'Email' : 'Text',
  })),
  patients: PETS.map((name, at) => {
    const [species, breed, weight] = ['Kiwi', 'Mango'].includes(name)
      ? (['Bird', 'Macaw', 0.8] as const)
      : BREEDS[at % 6];
    return {
      id: at + 1,
      name,
      ownerId: ((at + Math.floor(at / 18) * 5) % 18) + 1,
      species,
      breed,
      sex: at % 5 < 3 ? 'Male' : 'Female',
      born: `${2014 + (at % 10)}-0${1 + (at % 9)}-${10 + (at % 17)}`,
      weight: Number((weight + (at % 5) / 10).toFixed(1)),
      microchip: String(985141000200000 + at * 7919),
      notes: name === 'Marlowe' ? MARLOWE_NOTES : at % 4 ? '' : 'Healthy at the last annual check.',
    };
  }),
  appointments: DIARY.map(([patientId, offset, time, vet, status = 'Booked'], at) => ({
    id: at + 1,
    patientId,
    date: day(offset),
    time,
    vet: VETS[vet],
    type: VISITS[at % 5],
    status,
  })),
  stock: STOCK.map(([name, category, quantity], at) => ({ id: at + 1, name, category, quantity, reorderAt: 20 })),
  settings: [{ id: 1, name: 'Thistledown Vets', phone: '01632 960214', slot: 15, reminders: true, reminderDays: 1 }],
});
