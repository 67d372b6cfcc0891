import { DEPOTS, SIZES } from './seed';

const required = (name, label, more = {}) => ({ name, label, required: true, ...more });
const notes = { name: 'notes', label: 'Notes', multiline: true, rows: 2 };

const FIELDS = {
  booking: (db) => [
    { name: 'customerId', label: 'Customer', records: db.customers, describe: ({ name }) => name },
    { name: 'vanId', label: 'Van', records: db.vans, describe: ({ plate, model }) => `${plate} – ${model}` },
    required('from', 'Pick-up date', { type: 'date' }),
    required('to', 'Return date', { type: 'date' }),
    { name: 'waiver', label: 'Damage waiver', type: 'switch' },
    notes,
  ],
  van: () => [
    required('plate', 'Registration'),
    required('model', 'Model'),
    required('size', 'Size', { options: SIZES }),
    required('depot', 'Depot', { options: DEPOTS }),
    required('rate', 'Daily rate (£)', { type: 'number' }),
    required('mileage', 'Mileage', { type: 'number' }),
  ],
  customer: () => [
    required('name', 'Full name'),
    required('email', 'Email', { type: 'email' }),
    { name: 'phone', label: 'Phone' },
    { name: 'business', label: 'Business account', type: 'switch' },
    notes,
  ],
};
const DEFAULTS = { booking: { status: 'Pending' }, van: { inService: true } };

export const edit = ({ db, ask, send }, kind, record) =>
  ask({
    title: `${record ? 'Edit' : 'New'} ${kind}`,
    fields: FIELDS[kind](db),
    record,
    check: ({ from, to }) => to < from && 'The return date is before the pick-up date',
    onSubmit: (values) =>
      record
        ? send('Changes saved', ['PATCH', `${kind}s/${record.id}`, values])
        : send(`New ${kind} added`, ['POST', `${kind}s`, { ...DEFAULTS[kind], ...values }]),
  });

export const remove = (app, kind, record) =>
  app.ask({
    title: `Delete ${kind}?`,
    text: `${record.ref ?? record.plate ?? record.name} will be removed for good.`,
    action: 'Delete',
    async onSubmit() {
      const deleted = await app.send('Deleted', ['DELETE', `${kind}s/${record.id}`]);
      if (deleted && app.path === `/${kind}s/${record.id}`) app.navigate(`/${kind}s`);
    },
  });

export const statusCall = ({ id }, status) => ['PATCH', `bookings/${id}`, { status }];

export function bookingActions(app, booking) {
  const { ref, status, van } = booking;
  const mark = (next) => () => app.send(`${ref} is now ${next.toLowerCase()}`, statusCall(booking, next));
  const checkIn = () =>
    app.ask({
      title: `Check in ${van.plate}`,
      fields: [required('mileage', 'Odometer reading', { type: 'number', helperText: `Last reading: ${van.mileage}` })],
      action: 'Check in',
      check: ({ mileage }) => mileage < van.mileage && 'That is below the last reading',
      onSubmit: (values) =>
        app.send(`${ref} checked in`, statusCall(booking, 'Returned'), ['PATCH', `vans/${van.id}`, values]),
    });
  return [
    status === 'Pending' && ['Confirm', mark('Confirmed')],
    status === 'Confirmed' && ['Hand over', mark('On hire')],
    status === 'On hire' && ['Check in', checkIn],
    ['Edit', () => edit(app, 'booking', booking)],
    ['Pending', 'Confirmed'].includes(status) && ['Cancel booking', mark('Cancelled')],
    ['Delete', () => remove(app, 'booking', booking)],
  ].filter(Boolean);
}
