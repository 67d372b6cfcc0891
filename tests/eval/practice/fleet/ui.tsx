import MoreVertIcon from '@mui/icons-material/MoreVert';
import {
  Autocomplete,
  Button,
  Chip,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  FormControlLabel,
  IconButton,
  Link,
  Menu,
  MenuItem,
  Stack,
  Switch,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  TextField,
  Typography,
  Paper,
} from '@mui/material';
import { createContext, useContext, useState } from 'react';

export const AppContext = createContext(null);
export const useApp = () => useContext(AppContext);

export const COLOURS = {
  Pending: 'warning',
  Confirmed: 'primary',
  'On hire': 'success',
  Returned: 'default',
  Cancelled: 'error',
};
export const Status = ({ value }) => <Chip size="small" label={value} color={COLOURS[value]} />;

export function RouterLink({ href, ...props }) {
  const { navigate } = useApp();
  const follow = (event) => {
    event.preventDefault();
    navigate(href);
  };
  return <a {...props} href={href} onClick={follow} />;
}

export const To = (props) => <Link component={RouterLink} underline="hover" {...props} />;

export const Heading = ({ title, children }) => (
  <Stack direction="row" spacing={1} sx={{ mb: 2, alignItems: 'center' }}>
    <Typography variant="h5" component="h1" sx={{ flexGrow: 1 }}>
      {title}
    </Typography>
    {children}
  </Stack>
);

export function ActionMenu({ items, label = 'more', icon = <MoreVertIcon /> }) {
  const [anchor, setAnchor] = useState(null);
  const choose = (run) => {
    setAnchor(null);
    run();
  };
  return (
    <>
      <IconButton
        color="inherit"
        aria-label={label}
        aria-haspopup="true"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {icon}
      </IconButton>
      <Menu anchorEl={anchor} open={Boolean(anchor)} onClose={() => setAnchor(null)}>
        {items.map(([text, run]) => (
          <MenuItem key={text} onClick={() => choose(run)}>
            {text}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

export const PlainTable = ({ rows, columns }) => (
  <TableContainer component={Paper}>
    <Table size="small">
      <TableHead>
        <TableRow>
          {columns.map(([head]) => (
            <TableCell key={head}>{head}</TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row) => (
          <TableRow key={row.id} hover>
            {columns.map(([head, cell]) => (
              <TableCell key={head}>{cell(row)}</TableCell>
            ))}
          </TableRow>
        ))}
        {rows.length === 0 && (
          <TableRow>
            <TableCell colSpan={columns.length}>Nothing to show</TableCell>
          </TableRow>
        )}
      </TableBody>
    </Table>
  </TableContainer>
);

function Field({ field: { label, type, options, records, describe, ...props }, value, onChange }) {
  if (type === 'switch') {
    return <FormControlLabel label={label} control={<Switch checked={value} onChange={(_, on) => onChange(on)} />} />;
  }
  if (records) {
    return (
      <Autocomplete
        options={records}
        getOptionLabel={describe}
        value={records.find(({ id }) => id === value) ?? null}
        onChange={(_, record) => onChange(record?.id ?? '')}
        renderInput={(params) => <TextField {...params} label={label} required />}
      />
    );
  }
  return (
    <TextField
      {...props}
      label={label}
      type={type}
      select={Boolean(options)}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      slotProps={type === 'date' ? { inputLabel: { shrink: true } } : undefined}
    >
      {options?.map((option) => (
        <MenuItem key={option} value={option}>
          {option}
        </MenuItem>
      ))}
    </TextField>
  );
}

/** Gives the drawn fields and a function that reads their values. */
export function useForm(fields, record) {
  const blank = ({ name, type }) => [name, record?.[name] ?? (type === 'switch' ? false : '')];
  const [values, setValues] = useState(() => Object.fromEntries(fields.map(blank)));
  const inputs = (
    <Stack spacing={2} sx={{ pt: 1 }}>
      {fields.map((field) => (
        <Field
          key={field.name}
          field={field}
          value={values[field.name]}
          onChange={(value) => setValues((old) => ({ ...old, [field.name]: value }))}
        />
      ))}
    </Stack>
  );
  const typed = ({ name, type }) => [name, type === 'number' ? Number(values[name]) : values[name]];
  return [inputs, () => Object.fromEntries(fields.map(typed))];
}

export function FormDialog({ title, text, fields = [], record, action = 'Save', check, onSubmit, onClose }) {
  const [inputs, read] = useForm(fields, record);
  const [error, setError] = useState('');
  const submit = (event) => {
    event.preventDefault();
    const problem = check?.(read());
    if (problem) return setError(problem);
    onClose();
    onSubmit(read());
  };
  return (
    <Dialog open fullWidth onClose={onClose} aria-labelledby="dialog-title">
      <DialogTitle id="dialog-title">{title}</DialogTitle>
      <DialogContent>
        {text && <DialogContentText>{text}</DialogContentText>}
        <form id="dialog-form" onSubmit={submit}>
          {inputs}
        </form>
        {error && (
          <Typography color="error" sx={{ mt: 1 }}>
            {error}
          </Typography>
        )}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" form="dialog-form" variant="contained">
          {action}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
