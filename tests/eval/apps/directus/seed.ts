// Fernway Walks, a small company that sells guided day walks. Ids count from 1 in the order of each list.

const REGIONS = [
  ['Lake District', 'england', 'Keswick Moot Hall'],
  ['Peak District', 'england', 'Edale station car park'],
  ['Snowdonia', 'wales', 'Llanberis lakeside car park'],
  ['Cairngorms', 'scotland', 'Aviemore station'],
  ['Pembrokeshire', 'wales', 'St Davids Cross Square'],
  ['Yorkshire Dales', 'england', 'Malham village green'],
  ['Norfolk Broads', 'england', 'Wroxham bridge'],
];

// Name, contract, home region, first aid expiry, drives the minibus.
const GUIDES = [
  ['Hannah Price', 'staff', 1, '2028-03-14', true],
  ['Hanna Pryce', 'freelance', 3, '2027-11-02', false],
  ['Tom Okafor', 'staff', 2, '2028-06-30', true],
  ['Tomas Lindqvist', 'seasonal', 4, '2027-09-18', false],
  ['Meera Nair', 'staff', 6, '2029-01-22', false],
  ['Callum Reid', 'freelance', 4, '2027-08-05', true],
  ['Bethan Lloyd', 'seasonal', 5, '2028-04-11', false],
  ['Owen Marsh', 'freelance', 2, '2027-05-27', false],
];

// Title, status, region, guide, difficulty, price, distance.
const TOURS = [
  ['Catbells Sunrise', 'published', 1, 1, 'easy', 35, 6],
  ['Catbells Sunset', 'published', 1, 1, 'easy', 38, 6],
  ['Helvellyn by Striding Edge', 'published', 1, 1, 'hard', 75, 14],
  ['Buttermere Circuit', 'published', 1, 5, 'easy', 30, 7],
  ['Scafell Pike Challenge', 'published', 1, 6, 'hard', 85, 15],
  ['Kinder Scout Plateau', 'published', 2, 3, 'moderate', 48, 13],
  ['Mam Tor Ridge', 'published', 2, 3, 'moderate', 40, 10],
  ['Dovedale Stepping Stones', 'draft', 2, 3, 'easy', 25, 5],
  ['Stanage Edge Ramble', 'published', 2, 3, 'easy', 28, 9],
  ['Snowdon by the Pyg Track', 'published', 3, 2, 'hard', 70, 11],
  ['Snowdon by Night', 'draft', 3, 2, 'hard', 90, 14],
  ['Cwm Idwal Geology Walk', 'published', 3, 2, 'easy', 32, 5],
  ['Aber Falls Family Day', 'published', 3, 7, 'easy', 22, 7],
  ['Loch an Eilein Loop', 'published', 4, 4, 'easy', 26, 7],
  ['Ben Macdui Summit', 'published', 4, 6, 'hard', 95, 18],
  ['Winter Skills Taster', 'published', 4, 6, 'moderate', 110, 8],
  ['Reindeer Hill Trail', 'draft', 4, 4, 'easy', 34, 4],
  ['St Davids Head Coast Path', 'published', 5, 7, 'moderate', 42, 12],
  ['Skomer Puffin Walk', 'published', 5, 7, 'easy', 65, 6],
  ['Preseli Bluestones', 'draft', 5, 7, 'moderate', 39, 11],
  ['Malham Cove and Gordale', 'published', 6, 5, 'moderate', 44, 12],
  ['Yorkshire Three Peaks', 'published', 6, 5, 'hard', 80, 39],
  ['Ingleton Waterfalls', 'published', 6, 5, 'easy', 33, 8],
  ['Swaledale Hay Meadows', 'draft', 6, 5, 'easy', 29, 9],
  ['Langdale Pikes', 'published', 1, 1, 'hard', 68, 12],
  ['Grasmere Poets Walk', 'published', 1, 1, 'easy', 27, 8],
  ['Chatsworth Parkland Stroll', 'published', 2, 3, 'easy', 24, 6],
  ['Tryfan Scramble', 'published', 3, 2, 'hard', 88, 7],
  ['Lairig Ghru Crossing', 'published', 4, 4, 'hard', 120, 31],
  ['Aysgarth Falls and Castle', 'published', 6, 5, 'moderate', 36, 11],
  ['Test tour', 'draft', 2, 3, 'easy', 1, 1],
  ['Boxing Day Leg Stretcher', 'archived', 2, 3, 'easy', 15, 5],
];
const FEATURED = [1, 10, 19];
const DOG_FRIENDLY = [4, 9, 14, 26];

// Customer, tour, party size, status, paid.
const BOOKINGS = [
  ['Alice Thornton', 1, 2, 'confirmed', true],
  ['Alison Thornton', 7, 4, 'confirmed', false],
  ['Ben Adeyemi', 3, 1, 'pending', false],
  ['Carla Mendes', 19, 3, 'confirmed', true],
  ['David Kim', 10, 2, 'confirmed', false],
  ['David King', 22, 6, 'pending', false],
  ['Elena Rossi', 21, 2, 'confirmed', true],
  ['Farid Haddad', 15, 1, 'confirmed', true],
  ['Grace Whitlock', 13, 5, 'pending', false],
  ['Hugo Martens', 6, 2, 'cancelled', false],
  ['Isla Ferguson', 14, 3, 'confirmed', true],
  ['Jack Osei', 28, 2, 'pending', true],
  ['Keiko Tanaka', 26, 2, 'confirmed', false],
  ['Liam Doyle', 5, 4, 'confirmed', true],
  ['Maya Goldberg', 19, 2, 'confirmed', true],
  ['Noah Fischer', 16, 1, 'confirmed', false],
  ['Olivia Banks', 4, 3, 'confirmed', true],
  ['Pavel Novak', 28, 1, 'pending', true],
  ['Quentin Ashby', 18, 2, 'cancelled', false],
  ['Rosa Delgado', 23, 4, 'confirmed', false],
  ['Samir Patel', 2, 2, 'confirmed', true],
  ['Samira Patel', 12, 3, 'pending', false],
  ['Tessa Vaughan', 25, 2, 'confirmed', true],
  ['Umar Siddiqui', 9, 7, 'confirmed', false],
  ['Vera Kowalski', 27, 2, 'confirmed', true],
  ['Will Harcourt', 29, 1, 'pending', false],
  ['Ximena Ortiz', 19, 4, 'confirmed', false],
  ['Yusuf Demir', 30, 9, 'confirmed', true],
  ['Zoe Carmichael', 7, 2, 'pending', false],
  ['Arthur Penn', 21, 3, 'confirmed', true],
];

const USERS = [
  ['Nadia', 'Brooks', 'Content editor', 'Editor'],
  ['Nadine', 'Brook', 'Bookings assistant', 'Bookings Desk'],
  ['Felix', 'Grant', 'Marketing intern', 'Editor'],
  ['Sunita', 'Rao', 'Office manager', 'Bookings Desk'],
  ['George', 'Ellery', 'Photographer', 'Editor'],
];
const ROLES = { Editor: ['tours', 'guides', 'regions'], 'Bookings Desk': ['tours', 'bookings'] };

const field = (field, type, meta, schema = {}) => ({ field, type, meta: { width: 'half', ...meta }, schema });
const text = (name, required = false) => field(name, 'string', { interface: 'input', required });
const number = (name) => field(name, 'integer', { interface: 'input' });
const paragraph = (name) => field(name, 'text', { interface: 'input-multiline', width: 'full' });
const date = (name) => field(name, 'date', { interface: 'datetime', display: 'datetime' });
const flag = (name) =>
  field(
    name,
    'boolean',
    { interface: 'boolean', display: 'boolean', special: ['cast-boolean'] },
    { default_value: false },
  );

function dropdown(name, values, initial = null) {
  const options = { choices: values.map((value) => ({ value, text: value[0].toUpperCase() + value.slice(1) })) };
  const meta = { interface: 'select-dropdown', options, display: 'labels', display_options: options };
  return field(name, 'string', meta, { default_value: initial });
}

function link(name, to, label) {
  const options = { template: `{{${label}}}` };
  const meta = { interface: 'select-dropdown-m2o', special: ['m2o'], options };
  return { ...field(name, 'integer', { ...meta, display: 'related-values', display_options: options }), to };
}

const ID = field('id', 'integer', { hidden: true, readonly: true }, { is_primary_key: true, has_auto_increment: true });

const COLLECTIONS = {
  regions: {
    meta: { icon: 'map', sort: 4 },
    fields: [text('name', true), dropdown('country', ['england', 'scotland', 'wales']), text('meeting_point')],
    columns: { name: 220, country: 140, meeting_point: 280 },
  },
  guides: {
    meta: { icon: 'person', sort: 3 },
    fields: [
      text('name', true),
      dropdown('contract', ['staff', 'freelance', 'seasonal']),
      text('email'),
      text('phone'),
      link('home_region', 'regions', 'name'),
      date('first_aid_expires'),
      flag('drives_minibus'),
    ],
    columns: { name: 180, contract: 130, phone: 160, home_region: 170 },
  },
  tours: {
    meta: { icon: 'hiking', sort: 1, archive_field: 'status', archive_value: 'archived', unarchive_value: 'draft' },
    fields: [
      text('title', true),
      dropdown('status', ['published', 'draft', 'archived'], 'draft'),
      link('region', 'regions', 'name'),
      link('guide', 'guides', 'name'),
      dropdown('difficulty', ['easy', 'moderate', 'hard']),
      date('next_departure'),
      number('price'),
      number('distance_km'),
      flag('featured'),
      flag('dog_friendly'),
      paragraph('summary'),
    ],
    columns: { title: 260, status: 130, region: 160, guide: 160, price: 100 },
  },
  bookings: {
    meta: { icon: 'event', sort: 2 },
    fields: [
      text('customer', true),
      text('email'),
      link('tour', 'tours', 'title'),
      date('walk_date'),
      number('party_size'),
      dropdown('status', ['pending', 'confirmed', 'cancelled'], 'pending'),
      flag('paid'),
      paragraph('notes'),
    ],
    columns: { customer: 180, tour: 260, walk_date: 170, status: 130, paid: 90 },
  },
};

const address = (person, domain) => `${person.toLowerCase().replace(' ', '.')}@${domain}.example`;
const departure = (tour) => new Date(Date.UTC(2027, 3, 1 + tour * 3)).toISOString().slice(0, 10);

const ITEMS = {
  regions: REGIONS.map(([name, country, meeting_point]) => ({ name, country, meeting_point })),
  guides: GUIDES.map(([name, contract, home_region, first_aid_expires, drives_minibus], index) => ({
    ...{ name, contract, home_region, first_aid_expires, drives_minibus },
    email: address(name, 'fernway'),
    phone: `07700 900${101 + index * 13}`,
  })),
  tours: TOURS.map(([title, status, region, guide, difficulty, price, distance_km], index) => ({
    ...{ title, status, region, guide, difficulty, price, distance_km },
    next_departure: departure(index + 1),
    featured: FEATURED.includes(index + 1),
    dog_friendly: DOG_FRIENDLY.includes(index + 1),
    summary: `A guided walk of ${distance_km} km in a small group. Bring boots and a packed lunch.`,
  })),
  bookings: BOOKINGS.map(([customer, tour, party_size, status, paid]) => ({
    ...{ customer, tour, party_size, status, paid },
    email: address(customer, 'post'),
    walk_date: departure(tour),
  })),
};

/** Fills a freshly bootstrapped project through its REST API. */
export async function seed(call) {
  await call('PATCH', '/settings', { project_name: 'Fernway Walks' });
  await call('PATCH', '/users/me', { first_name: 'Robin', last_name: 'Ashworth', title: 'Owner' });

  for (const [collection, { meta, fields, columns }] of Object.entries(COLLECTIONS)) {
    await call('POST', '/collections', {
      collection,
      schema: {},
      meta: { ...meta, display_template: `{{${fields[0].field}}}` },
      fields: [ID, ...fields].map(({ field, type, meta, schema }) => ({ field, type, meta, schema })),
    });
    for (const { field, to } of fields.filter(({ to }) => to)) {
      await call('POST', '/relations', {
        collection,
        field,
        related_collection: to,
        schema: { on_delete: 'SET NULL' },
      });
    }
    await call('POST', `/items/${collection}`, ITEMS[collection]);
    await call('POST', '/presets', {
      collection,
      layout: 'tabular',
      layout_query: { tabular: { fields: Object.keys(columns) } },
      layout_options: { tabular: { widths: columns } },
    });
  }

  const roles = {};
  for (const [name, collections] of Object.entries(ROLES)) {
    const permissions = collections.flatMap((collection) =>
      ['create', 'read', 'update'].map((action) => ({ collection, action, fields: ['*'] })),
    );
    const policy = await call('POST', '/policies', { name, app_access: true, permissions });
    roles[name] = (await call('POST', '/roles', { name, policies: [{ policy: policy.id }] })).id;
  }
  const users = USERS.map(([first_name, last_name, title, role], index) => ({
    ...{ first_name, last_name, title },
    id: userId(index + 1),
    email: `${address(first_name, 'fernway')}.com`,
    role: roles[role],
  }));
  await call('POST', '/users', users);
}

/** Fixed, so that tasks can name a user's record. */
export const userId = (position) => `5f3c9a10-7b2e-4c61-9d48-${String(position).padStart(12, '0')}`;
