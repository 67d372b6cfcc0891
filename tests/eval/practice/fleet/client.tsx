import AccountIcon from '@mui/icons-material/AccountCircle';
import DashboardIcon from '@mui/icons-material/Dashboard';
import EventIcon from '@mui/icons-material/Event';
import HelpIcon from '@mui/icons-material/HelpOutlined';
import VanIcon from '@mui/icons-material/LocalShipping';
import PeopleIcon from '@mui/icons-material/People';
import SettingsIcon from '@mui/icons-material/Settings';
import {
  Alert,
  AppBar,
  Box,
  Chip,
  CssBaseline,
  Drawer,
  IconButton,
  LinearProgress,
  List,
  ListItem,
  ListItemButton,
  ListItemIcon,
  ListItemText,
  Snackbar,
  Toolbar,
  Typography,
} from '@mui/material';
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Bookings, Customers, Dashboard, Detail, Help, Settings, Vans } from './pages';
import { ActionMenu, AppContext, FormDialog, Heading, RouterLink } from './ui';

const PAGES = {
  '/': Dashboard,
  '/bookings': Bookings,
  '/vans': Vans,
  '/customers': Customers,
  '/settings': Settings,
  '/help': Help,
};
const NAV = [
  ['/', 'Dashboard', DashboardIcon],
  ['/bookings', 'Bookings', EventIcon],
  ['/vans', 'Fleet', VanIcon],
  ['/customers', 'Customers', PeopleIcon],
  ['/settings', 'Settings', SettingsIcon],
];

async function api(method, path, body) {
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const json = await response.json();
  if (!response.ok) throw new Error(json.message);
  return json;
}

async function load() {
  const db = await api('GET', 'all');
  const joined = (booking) => ({
    ...booking,
    ref: `BK-${2400 + booking.id}`,
    van: db.vans.find(({ id }) => id === booking.vanId),
    customer: db.customers.find(({ id }) => id === booking.customerId),
  });
  return {
    ...db,
    bookings: db.bookings.map(joined),
    customers: db.customers.toSorted((a, b) => a.name.localeCompare(b.name)),
  };
}

function Route({ path }) {
  const [, kind, id] = /^\/(booking|van|customer)s\/(\d+)$/.exec(path) ?? [];
  if (kind) return <Detail kind={kind} id={Number(id)} />;
  const Page = PAGES[path];
  return Page ? <Page /> : <Heading title="Page not found" />;
}

function App() {
  const [db, setDb] = useState(null);
  const [path, setPath] = useState(location.pathname);
  const [dialog, ask] = useState(null);
  const [toast, setToast] = useState({ open: false });
  useEffect(() => {
    load().then(setDb);
    const sync = () => setPath(location.pathname);
    addEventListener('popstate', sync);
    return () => removeEventListener('popstate', sync);
  }, []);
  if (!db) return <LinearProgress />;

  const navigate = (href) => {
    history.pushState(null, '', href);
    setPath(href);
    scrollTo(0, 0);
  };
  const send = async (message, ...calls) => {
    const error = await Promise.all(calls.map((call) => api(...call))).then(
      () => null,
      (reason) => reason,
    );
    setDb(await load());
    setToast({ open: true, severity: error ? 'error' : 'success', message: error?.message ?? message });
    return !error;
  };
  const closeToast = () => setToast((old) => ({ ...old, open: false }));
  const pending = db.bookings.filter(({ status }) => status === 'Pending').length;

  return (
    <AppContext value={{ db, path, navigate, send, ask }}>
      <CssBaseline />
      <Box sx={{ display: 'flex' }}>
        <AppBar sx={{ zIndex: (theme) => theme.zIndex.drawer + 1 }}>
          <Toolbar>
            <Typography variant="h6" component="div" sx={{ flexGrow: 1 }}>
              {db.settings[0].company}
            </Typography>
            <IconButton color="inherit" aria-label="help" component={RouterLink} href="/help">
              <HelpIcon />
            </IconButton>
            <Typography variant="body2" sx={{ ml: 2 }}>
              Ros Calloway
            </Typography>
            <ActionMenu
              label="account of current user"
              icon={<AccountIcon />}
              items={[
                ['Preferences', () => navigate('/settings')],
                ['Get support', () => navigate('/help')],
              ]}
            />
          </Toolbar>
        </AppBar>
        <Drawer variant="permanent" sx={{ width: 210, flexShrink: 0, '& .MuiDrawer-paper': { width: 210 } }}>
          <Toolbar />
          <List>
            {NAV.map(([href, label, Icon]) => (
              <ListItem key={href} disablePadding>
                <ListItemButton component={RouterLink} href={href} selected={href === `/${path.split('/')[1]}`}>
                  <ListItemIcon>
                    <Icon />
                  </ListItemIcon>
                  <ListItemText primary={label} />
                  {href === '/bookings' && pending > 0 && <Chip size="small" color="warning" label={pending} />}
                </ListItemButton>
              </ListItem>
            ))}
          </List>
        </Drawer>
        <Box component="main" sx={{ flexGrow: 1, minWidth: 0, p: 3 }}>
          <Toolbar />
          <Route path={path} />
        </Box>
      </Box>
      {dialog && <FormDialog {...dialog} onClose={() => ask(null)} />}
      <Snackbar open={toast.open} autoHideDuration={5000} onClose={closeToast}>
        <Alert severity={toast.severity} variant="filled" onClose={closeToast}>
          {toast.message}
        </Alert>
      </Snackbar>
    </AppContext>
  );
}

createRoot(document.getElementById('root')).render(<App />);
