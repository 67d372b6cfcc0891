import AddIcon from '@mui/icons-material/Add';
import DeleteIcon from '@mui/icons-material/Delete';
import EditIcon from '@mui/icons-material/Edit';
import {
  Box,
  Button,
  Card,
  CardContent,
  Chip,
  IconButton,
  MenuItem,
  Paper,
  Stack,
  Switch,
  TextField,
  Tooltip,
  Typography,
} from '@mui/material';
import { DataGrid } from '@mui/x-data-grid';
import { useState } from 'react';
import { bookingActions, edit, remove, statusCall } from './actions';
import { DEPOTS } from './seed';
import { ActionMenu, COLOURS, Heading, PlainTable, Status, To, useApp, useForm } from './ui';

const day = (date) => new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const has = (query, ...texts) => texts.join(' ').toLowerCase().includes(query.trim().toLowerCase());
const bookingLink = ({ id, ref }) => <To href={`/bookings/${id}`}>{ref}</To>;
const customerLink = ({ id, name }) => <To href={`/customers/${id}`}>{name}</To>;
const vanLink = ({ id, plate }) => <To href={`/vans/${id}`}>{plate}</To>;
const noSelection = () => ({ type: 'include', ids: new Set() });

function Add({ kind }) {
  const app = useApp();
  return (
    <Button variant="contained" startIcon={<AddIcon />} onClick={() => edit(app, kind)}>
      New {kind}
    </Button>
  );
}

const BookingTable = ({ title, rows }) => (
  <>
    <Typography variant="h6" component="h2" sx={{ mt: 3, mb: 1 }}>
      {title}
    </Typography>
    <PlainTable
      rows={rows}
      columns={[
        ['Ref', bookingLink],
        ['Customer', ({ customer }) => customerLink(customer)],
        ['Van', ({ van }) => vanLink(van)],
        ['Dates', ({ from, to }) => `${day(from)} – ${day(to)}`],
        ['Status', ({ status }) => <Status value={status} />],
      ]}
    />
  </>
);

export function Dashboard() {
  const { db } = useApp();
  const withStatus = (wanted) => db.bookings.filter(({ status }) => status === wanted);
  const counts = {
    'Out on hire': withStatus('On hire').length,
    'Awaiting confirmation': withStatus('Pending').length,
    'Vans in service': db.vans.filter(({ inService }) => inService).length,
    Customers: db.customers.length,
  };
  return (
    <>
      <Heading title="Dashboard">
        <Add kind="booking" />
      </Heading>
      <Stack direction="row" spacing={2}>
        {Object.entries(counts).map(([label, count]) => (
          <Card key={label} sx={{ flex: 1 }}>
            <CardContent>
              <Typography color="textSecondary">{label}</Typography>
              <Typography variant="h4" component="p">
                {count}
              </Typography>
            </CardContent>
          </Card>
        ))}
      </Stack>
      <BookingTable title="Due back" rows={withStatus('On hire')} />
    </>
  );
}

const BookingMenu = ({ booking }) => <ActionMenu items={bookingActions(useApp(), booking)} />;

const COLUMNS = [
  { field: 'ref', headerName: 'Ref', width: 90, renderCell: ({ row }) => bookingLink(row) },
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 140, valueGetter: ({ name }) => name },
  { field: 'van', headerName: 'Van', valueGetter: ({ plate }) => plate },
  { field: 'depot', headerName: 'Depot', width: 110, valueGetter: (_, row) => row.van.depot },
  { field: 'from', headerName: 'Pick-up', width: 110, valueFormatter: day },
  { field: 'to', headerName: 'Return', width: 110, valueFormatter: day },
  { field: 'status', headerName: 'Status', width: 110, renderCell: ({ value }) => <Status value={value} /> },
  {
    field: 'actions',
    headerName: '',
    width: 60,
    sortable: false,
    disableColumnMenu: true,
    renderCell: ({ row }) => <BookingMenu booking={row} />,
  },
];

export function Bookings() {
  const { db, send } = useApp();
  const [query, setQuery] = useState('');
  const [depot, setDepot] = useState('');
  const [status, setStatus] = useState('All');
  const [selection, setSelection] = useState(noSelection);
  const rows = db.bookings
    .filter((row) => has(query, row.ref, row.customer.name, row.van.plate))
    .filter((row) => (!depot || row.van.depot === depot) && ['All', row.status].includes(status))
    .reverse();
  const pending = rows.filter(
    (row) => row.status === 'Pending' && selection.ids.has(row.id) === (selection.type === 'include'),
  );
  const confirmSelected = async () => {
    await send(`${pending.length} confirmed`, ...pending.map((row) => statusCall(row, 'Confirmed')));
    setSelection(noSelection());
  };
  return (
    <>
      <Heading title="Bookings">
        {pending.length > 0 && <Button onClick={confirmSelected}>Confirm selected ({pending.length})</Button>}
        <Add kind="booking" />
      </Heading>
      <Stack direction="row" spacing={1} useFlexGap sx={{ mb: 2, alignItems: 'center', flexWrap: 'wrap' }}>
        <TextField
          size="small"
          label="Search"
          placeholder="Ref, customer or reg"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <TextField
          size="small"
          select
          label="Depot"
          value={depot}
          onChange={(event) => setDepot(event.target.value)}
          sx={{ width: 150 }}
        >
          <MenuItem value="">All depots</MenuItem>
          {DEPOTS.map((name) => (
            <MenuItem key={name} value={name}>
              {name}
            </MenuItem>
          ))}
        </TextField>
        {['All', ...Object.keys(COLOURS)].map((name) => (
          <Chip
            key={name}
            label={name}
            color={name === status ? 'primary' : 'default'}
            onClick={() => setStatus(name)}
          />
        ))}
      </Stack>
      <Paper sx={{ display: 'flex', flexDirection: 'column' }}>
        <DataGrid
          rows={rows}
          columns={COLUMNS}
          checkboxSelection
          disableRowSelectionOnClick
          rowSelectionModel={selection}
          onRowSelectionModelChange={setSelection}
          pageSizeOptions={[10, 25, 50]}
          initialState={{ pagination: { paginationModel: { pageSize: 10 } } }}
        />
      </Paper>
    </>
  );
}

export function Vans() {
  const app = useApp();
  const toggle = ({ id, plate }, inService) =>
    app.send(`${plate} ${inService ? 'is back in service' : 'is off the road'}`, [
      'PATCH',
      `vans/${id}`,
      { inService },
    ]);
  return (
    <>
      <Heading title="Fleet">
        <Add kind="van" />
      </Heading>
      <PlainTable
        rows={app.db.vans}
        columns={[
          ['Registration', vanLink],
          ['Model', ({ model }) => model],
          ['Size', ({ size }) => <Chip size="small" variant="outlined" label={size} />],
          ['Depot', ({ depot }) => depot],
          ['Per day', ({ rate }) => `£${rate}`],
          ['In service', (van) => <Switch checked={van.inService} onChange={(_, on) => toggle(van, on)} />],
          [
            '',
            (van) => (
              <ActionMenu
                items={[
                  ['Edit', () => edit(app, 'van', van)],
                  ['Delete', () => remove(app, 'van', van)],
                ]}
              />
            ),
          ],
        ]}
      />
    </>
  );
}

export function Customers() {
  const app = useApp();
  const [query, setQuery] = useState('');
  const buttons = (customer) => (
    <>
      <Tooltip title="Edit">
        <IconButton onClick={() => edit(app, 'customer', customer)}>
          <EditIcon fontSize="small" />
        </IconButton>
      </Tooltip>
      <Tooltip title="Delete">
        <IconButton onClick={() => remove(app, 'customer', customer)}>
          <DeleteIcon fontSize="small" />
        </IconButton>
      </Tooltip>
    </>
  );
  return (
    <>
      <Heading title="Customers">
        <TextField
          size="small"
          placeholder="Search customers…"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <Add kind="customer" />
      </Heading>
      <PlainTable
        rows={app.db.customers.filter(({ name, email }) => has(query, name, email))}
        columns={[
          ['Name', customerLink],
          ['Email', ({ email }) => email],
          ['Account', ({ business }) => <Chip size="small" label={business ? 'Business' : 'Personal'} />],
          ['Actions', buttons],
        ]}
      />
    </>
  );
}

const FACTS = {
  booking: (booking) => ({
    Status: <Status value={booking.status} />,
    Customer: customerLink(booking.customer),
    Van: vanLink(booking.van),
    'Pick-up': `${day(booking.from)}, ${booking.van.depot}`,
    Return: day(booking.to),
    'Damage waiver': booking.waiver ? 'Yes' : 'No',
    Notes: booking.notes,
  }),
  van: ({ model, size, depot, rate, mileage, inService }) => ({
    Model: model,
    Size: size,
    Depot: depot,
    'Daily rate': `£${rate}`,
    Mileage: mileage.toLocaleString('en-GB'),
    'In service': inService ? 'Yes' : 'No',
  }),
  customer: ({ email, phone, business, notes }) => ({
    Email: email,
    Phone: phone,
    Account: business ? 'Business' : 'Personal',
    Notes: notes,
  }),
};

export function Detail({ kind, id }) {
  const app = useApp();
  const record = app.db[`${kind}s`].find((row) => row.id === id);
  if (!record) return <Heading title={`No such ${kind}`} />;
  const actions =
    kind === 'booking'
      ? bookingActions(app, record)
      : [
          ['Edit', () => edit(app, kind, record)],
          ['Delete', () => remove(app, kind, record)],
        ];
  return (
    <>
      <Heading title={record.ref ?? record.plate ?? record.name}>
        {actions.map(([text, run]) => (
          <Button key={text} variant="outlined" color={text === 'Delete' ? 'error' : 'primary'} onClick={run}>
            {text}
          </Button>
        ))}
      </Heading>
      <Paper sx={{ p: 2, display: 'grid', gridTemplateColumns: 'repeat(3, 1fr)', gap: 2 }}>
        {Object.entries(FACTS[kind](record)).map(([label, value]) => (
          <Box key={label}>
            <Typography variant="caption" color="textSecondary">
              {label}
            </Typography>
            <Typography component="div">{value || '—'}</Typography>
          </Box>
        ))}
      </Paper>
      {kind !== 'booking' && (
        <BookingTable title="Hire history" rows={app.db.bookings.filter((row) => row[`${kind}Id`] === id)} />
      )}
    </>
  );
}

const SETTINGS = [
  { name: 'company', label: 'Trading name', required: true },
  { name: 'deposit', label: 'Security deposit (£)', type: 'number', required: true },
  { name: 'reminders', label: 'Text customers the day before pick-up', type: 'switch' },
  { name: 'summary', label: 'Email me a weekly summary', type: 'switch' },
  { name: 'terms', label: 'Hire terms', multiline: true, minRows: 5, helperText: 'Printed on every hire agreement' },
];

export function Settings() {
  const { db, send } = useApp();
  const [inputs, read] = useForm(SETTINGS, db.settings[0]);
  const save = (event) => {
    event.preventDefault();
    send('Settings saved', ['PATCH', 'settings/1', read()]);
  };
  return (
    <>
      <Heading title="Settings" />
      <Paper component="form" onSubmit={save} sx={{ p: 2, maxWidth: 720 }}>
        {inputs}
        <Button type="submit" variant="contained" sx={{ mt: 2 }}>
          Save changes
        </Button>
      </Paper>
    </>
  );
}

export const Help = () => (
  <>
    <Heading title="Help" />
    <Typography>
      A new booking is pending until you confirm it. Hand the van over at pick-up, and check it in with its odometer
      reading when it comes back. For anything else, write to support@pellam.example.
    </Typography>
  </>
);
