const column = (name, type = 'varchar', extra = {}) => ({ name, type, ...extra });
const needed = (name, type = 'varchar', extra = {}) => column(name, type, { required: true, ...extra });
const key = (refers) => needed(`${refers}_id`, 'int', { refers });

/** `label` is the column that stands for a row elsewhere; `actions` are the values that each sets on ticked rows. */
export const TABLES = {
  category: { label: 'name', columns: [needed('name', 'varchar', { unique: true }), column('deposit_pct', 'int')] },
  customer: {
    label: 'full_name',
    columns: [
      needed('full_name'),
      column('company'),
      column('email', 'varchar', { unique: true }),
      column('phone'),
      needed('account_type', 'enum', { options: ['cash', 'trade'], initial: 'cash' }),
      column('credit_limit', 'decimal'),
      column('on_stop', 'bool'),
      column('notes', 'text'),
    ],
    actions: { 'Put on stop': { on_stop: true }, 'Take off stop': { on_stop: false } },
  },
  depot: { label: 'name', columns: [needed('name', 'varchar', { unique: true }), column('address'), column('phone')] },
  equipment: {
    label: 'name',
    columns: [
      needed('asset_tag', 'varchar', { unique: true }),
      needed('name'),
      key('category'),
      key('depot'),
      needed('daily_rate', 'decimal'),
      column('weekly_rate', 'decimal'),
      column('serial_no'),
      column('is_active', 'bool', { initial: true }),
      column('description', 'text'),
    ],
    actions: { Activate: { is_active: true }, Deactivate: { is_active: false } },
  },
  hire: {
    label: 'contract_no',
    columns: [
      needed('contract_no', 'varchar', { unique: true }),
      key('customer'),
      key('equipment'),
      needed('start_date', 'date'),
      needed('due_date', 'date'),
      needed('status', 'enum', {
        options: ['reserved', 'out', 'overdue', 'returned', 'cancelled'],
        initial: 'reserved',
      }),
      column('deposit', 'decimal'),
      column('po_number'),
      column('notes', 'text'),
    ],
    actions: { 'Mark as returned': { status: 'returned' }, 'Mark as cancelled': { status: 'cancelled' } },
  },
  service_log: {
    label: 'id',
    columns: [
      key('equipment'),
      needed('serviced_on', 'date'),
      needed('job_type', 'enum', { options: ['inspection', 'repair', 'pat_test', 'oil_change'] }),
      column('cost', 'decimal'),
      column('engineer'),
      column('remarks', 'text'),
    ],
  },
  schema_migrations: { label: 'version', readOnly: true, columns: [column('version'), column('applied_on', 'date')] },
};

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));

export const labelOf = (table, row) =>
  table === 'equipment' ? `${row.name} (${row.asset_tag})` : String(row[TABLES[table].label]);

export function display(db, { name, type, refers }, row) {
  if (row[name] == null) return '';
  if (refers) return labelOf(refers, byId(db[refers], row[name]));
  return type === 'decimal' ? row[name].toFixed(2) : String(row[name]);
}

/** The `[value, label]` pairs of a column with a fixed set of values. */
export function choices(db, { refers, options }) {
  if (!refers) return options?.map((option) => [option, option]);
  return db[refers].map((row) => [row.id, labelOf(refers, row)]).sort((a, b) => a[1].localeCompare(b[1]));
}

export const dependents = (db, table, id) =>
  Object.keys(TABLES)
    .map((other) => ({ other, count: db[other].filter((row) => row[`${table}_id`] === id).length }))
    .filter(({ count }) => count > 0);

const FORMATS = {
  int: [/^\d+$/, 'Not a valid integer value.'],
  decimal: [/^\d+(\.\d{1,2})?$/, 'Not a valid decimal value.'],
  date: [/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/, 'Not a valid date value.'],
};

export function read(db, table, form, row) {
  const values = {};
  const errors = {};
  for (const field of TABLES[table].columns) {
    const { name, type, required, unique } = field;
    const raw = (form.get(name) ?? '').replaceAll('\r\n', '\n').trim();
    if (type === 'bool') values[name] = form.has(name);
    else if (!raw) {
      values[name] = null;
      if (required) errors[name] = 'This field is required.';
    } else {
      values[name] = type === 'int' || type === 'decimal' ? Number(raw) : raw;
      if (FORMATS[type] && !FORMATS[type][0].test(raw)) errors[name] = FORMATS[type][1];
      if (choices(db, field)?.every(([value]) => value !== values[name])) errors[name] = 'Not a valid choice.';
      if (unique && db[table].some((other) => other !== row && other[name] === raw)) errors[name] = 'Already exists.';
    }
  }
  return { values, errors };
}
