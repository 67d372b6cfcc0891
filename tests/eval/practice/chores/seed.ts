const PEOPLE = ['Noor Haddix', 'Tomas Brekke', 'Ines Calloway', 'Dario Penhale', 'Daria Pell', 'Wendell Osei'];

const PROJECTS = [
  ['Harbour Street cafe', 'Fit-out and opening of the second cafe.', 2],
  ['Web shop', 'New checkout, photos and product pages.', 3],
  ['Wholesale', 'Restaurants, offices and their standing orders.', 1],
  ['Spring market', 'Our stall at the April food market.', 5],
  ['Winter market', 'The December stall and gift boxes.', 5],
  ['Roastery upkeep', 'Machines, safety checks and the building.', 6],
];

/** One list for each project: title, status, assignee, priority, due date, description. */
const TASKS = [
  [
    ['Sign the lease', 'done', 1, 'high'],
    ['Get quotes for the counter', 'done', 2],
    ['Order chairs and stools', 'doing', 2, 'medium', '2027-02-12'],
    ['Apply for the pavement licence', 'todo', 1, 'high', '2027-02-05'],
    ['Hire two baristas', 'doing', 1, 'high', '2027-03-01'],
    [
      'Install the water filter',
      'todo',
      6,
      'medium',
      '',
      'Quillon Plumbing quoted £385 including the first cartridge.',
    ],
    ['Paint the shop sign', 'todo', 5, 'low'],
    ['Print opening flyers', 'todo', 4, 'low', '2027-03-10'],
    ['Set up the till', 'todo', 3],
    ['Book the hygiene inspection', 'todo', 2, 'high', '2027-03-04'],
  ],
  [
    ['Photograph the new bags', 'doing', 5],
    ['Fix the discount code field', 'todo', 3, 'high', '2027-01-29', 'Codes with a trailing space are refused.'],
    ['Write the brewing guides', 'todo', 4, 'low'],
    ['Add gift subscriptions', 'todo', 3],
    ['Update shipping rates', 'done', 1],
    ['Test checkout on phones', 'doing', 3, 'high'],
    ['Rewrite the returns page', 'todo', 1, 'low'],
    ['Move the newsletter list', 'done', 3],
    ['Add a grind size picker', 'todo', null],
    ['Remove sold-out decaf', 'done', 4, 'low'],
  ],
  [
    ['Send samples to Hotel Marlin', 'doing', 4, 'high', '2027-01-27'],
    ['Send samples to Marlow Deli', 'todo', 4],
    ['Update the price list', 'doing', 1, 'high'],
    ['Chase the Foxglove invoice', 'todo', 1, 'medium', '2027-02-01'],
    ['Plan the Thursday delivery route', 'done', 6],
    ['Train the staff at Oriel Books', 'todo', 2],
    ['Draft the grinder loan agreement', 'todo', 1, 'low'],
    ['Order returnable tubs', 'todo', 6],
    ['Collect customer feedback', 'todo', 4, 'low'],
  ],
  [
    ['Book the stall', 'done', 5, 'high'],
    ['Order paper cups', 'todo', 2, 'medium', '2027-03-22'],
    ['Borrow a gazebo', 'todo', 4],
    ['Design the chalkboard menu', 'doing', 5, 'low'],
    ['Test the cold brew recipe', 'doing', 4],
    ['Draw up the weekend rota', 'todo', 1],
    ['Renew stall insurance', 'todo', 5, 'high', '2027-03-15'],
    ['Print loyalty cards', 'todo', 4, 'low'],
    ['Charge the card readers', 'todo', null, 'low'],
  ],
  [
    ['Book the stall', 'done', 5, 'high'],
    ['Order paper cups', 'done', 2],
    ['Pack the gift boxes', 'done', 4],
    ['Return the patio heater', 'todo', 6],
    ['Count leftover stock', 'doing', 5],
    ['Bank the takings', 'done', 1, 'high'],
    ['Thank the volunteers', 'todo', 5, 'low'],
  ],
  [
    ['Clean the roaster flue', 'todo', 6, 'high', '2027-02-08'],
    ['Replace the grinder burrs', 'doing', 6],
    ['Calibrate the scales', 'todo', 2],
    ['Check the fire extinguishers', 'done', 6, 'high'],
    ['Fix the loading bay light', 'todo', null, 'low'],
    ['Service the van', 'todo', 6, 'medium', '2027-02-18', 'Booked at Thackery Motors. Drop the keys off before 8.'],
    ['Wash the van', 'todo', 2, 'low'],
    ['Restock the first aid kit', 'done', 5],
    ['Replace the water filter', 'todo', 6, 'medium', '', 'Cartridges are £62 each from the usual supplier.'],
    ['Sell the old bag sealer', 'todo', 1, 'low'],
    ['Label the green bean shelves', 'todo', 2, 'low'],
  ],
];

export const OPENING = `Unlock the side door and turn off the alarm.
Switch on the espresso machine 40 minutes before opening.
Milk arrives at 6:30, put it straight in the back fridge.
Count the float and write it in the day book.
Put the pavement sign out last.`;

const NOTES = [
  ['Supplier contacts', 3, 'Green beans: Odile at Farrow Imports, odile@farrow.example\nBags: sales@crimple.example'],
  ['Opening routine', 1, OPENING],
  ['Closing routine', 1, 'Backflush the machine and empty the knock box.\nCash up, set the alarm, lock the side door.'],
  ['Team meeting, January', null, 'Cafe opening stays in March. Ines to look at why baskets are abandoned.'],
  ['Team meeting, December', null, 'Gift boxes sold out. Agreed to close for the first week of the year.'],
  ['Stall packing list', 4, 'Table, cloth, two flasks, grinder, cups, lids, float, extension lead.'],
  ['Photo style', 2, 'Daylight, plain oak background, the label facing the camera.'],
  ['Roast profiles', 6, 'House blend: drop at 214 degrees.\nDecaf: drop at 208 degrees and watch the colour.'],
];

export const seed = () => ({
  people: PEOPLE.map((name, at) => ({ id: at + 1, name, email: `${name.split(' ')[0].toLowerCase()}@kiln.example` })),
  projects: PROJECTS.map(([name, summary, leadId], at) => ({ id: at + 1, name, summary, leadId, archived: false })),
  tasks: TASKS.flatMap((rows, at) =>
    rows.map(([title, status, assigneeId, priority = 'medium', due = '', description = '']) => {
      return { title, projectId: at + 1, status, assigneeId, priority, due, description };
    }),
  ).map((task, at) => ({ id: at + 1, ...task })),
  notes: NOTES.map(([title, projectId, body], at) => ({ id: at + 1, title, projectId, body, pinned: at === 0 })),
  settings: [{ id: 1, workspace: 'Kiln Lane Coffee', priority: 'medium', assigned: true, digest: true, due: false }],
});
