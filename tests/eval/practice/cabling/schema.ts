import { isIPv4 } from 'node:net';

const field = (name, label, more = {}) => ({ name, label, ...more });
const required = (spec) => ({ ...spec, required: true });
const ref = (name, label, help = '') => field(name, label, { to: `${name}s`, help });
const status = (list) => field('status', 'Status', { required: true, choices: list.split(','), initial: 'Active' });
const isCidr = (value) => /^[\d.]+\/([12]?\d|3[0-2])$/.test(value) && isIPv4(value.split('/')[0]);
const cidr = (name, label) => required(field(name, label, { check: isCidr, help: 'IPv4 address (with mask)' }));
const name = field('name', 'Name', { required: true, unique: true });
const slug = { ...name, name: 'slug', label: 'Slug', help: 'URL-friendly unique shorthand' };
const description = field('description', 'Description');
const comments = field('comments', 'Comments', { long: true });
const [site, tenant] = [ref('site', 'Site'), ref('tenant', 'Tenant')];

/** `cards` groups the fields on forms and object pages. The first field names the object. */
const model = (group, one, many, columns, cards) => {
  return { group, one, many, columns: columns.split(' '), cards, fields: Object.values(cards).flat() };
};

export const MODELS = {
  sites: model('Organization', 'site', 'Sites', 'name status facility tenant description', {
    Site: [name, slug, status('Planned,Active,Retired'), field('facility', 'Facility'), description],
    Tenancy: [tenant],
    'Contact Info': [field('address', 'Physical address', { long: true, help: 'Physical location of the building' })],
    Comments: [comments],
  }),
  racks: model('Organization', 'rack', 'Racks', 'name site status height description', {
    Rack: [name, required(site), status('Reserved,Available,Planned,Active,Deprecated'), description],
    Dimensions: [required(field('height', 'Height (U)', { max: 100, initial: 42, help: 'Height in rack units' }))],
  }),
  tenants: model('Organization', 'tenant', 'Tenants', 'name slug description', { Tenant: [name, slug, description] }),
  contacts: model('Organization', 'contact', 'Contacts', 'name title phone email site', {
    Contact: [name, field('title', 'Title'), field('phone', 'Phone'), field('email', 'Email'), site, description],
  }),
  devices: model('Devices', 'device', 'Devices', 'name status tenant site rack role type', {
    Device: [name, required(ref('role', 'Device role', 'The function this device serves')), description],
    Hardware: [
      required(ref('type', 'Device type')),
      field('serial', 'Serial number', { help: 'Chassis serial number, assigned by the manufacturer' }),
      field('asset_tag', 'Asset tag', { unique: true, help: 'A unique tag used to identify this device' }),
    ],
    Location: [required(site), ref('rack', 'Rack', 'Must belong to the selected site')],
    Management: [status('Offline,Active,Planned,Staged,Failed,Inventory,Decommissioning'), tenant],
    Comments: [comments],
  }),
  roles: model('Devices', 'device role', 'Device Roles', 'name slug description', { Role: [name, slug, description] }),
  types: model('Devices', 'device type', 'Device Types', 'name manufacturer part', {
    Chassis: [{ ...name, label: 'Model' }, slug, required(ref('manufacturer', 'Manufacturer')), description],
    Ordering: [field('part', 'Part number', { help: 'Discrete part number (optional)' })],
  }),
  manufacturers: model('Devices', 'manufacturer', 'Manufacturers', 'name slug description', {
    Manufacturer: [name, slug, description],
  }),
  ips: model('Addresses', 'IP address', 'IP Addresses', 'address status device dns description', {
    'IP Address': [{ ...cidr('address', 'Address'), unique: true }, status('Active,Reserved,Deprecated'), description],
    Assignment: [ref('device', 'Device'), field('dns', 'DNS name', { help: 'Hostname or FQDN (not case-sensitive)' })],
  }),
  prefixes: model('Addresses', 'prefix', 'Prefixes', 'prefix status site vlan description', {
    Prefix: [cidr('prefix', 'Prefix'), status('Container,Active,Reserved,Deprecated'), description],
    'Site/VLAN Assignment': [site, ref('vlan', 'VLAN')],
  }),
  vlans: model('Addresses', 'VLAN', 'VLANs', 'name vid site status description', {
    VLAN: [name, required(field('vid', 'VLAN ID', { max: 4094, unique: true, help: 'Numeric VLAN ID (1-4094)' }))],
    Operation: [status('Active,Reserved,Deprecated'), description, site, tenant],
  }),
  users: model('Admin', 'user', 'Users', 'name full_name email active staff', {
    User: [{ ...name, label: 'Username' }, field('full_name', 'Full name'), field('email', 'Email address')],
    Status: [
      field('active', 'Active', { flag: true, initial: true, help: 'Unselect this instead of deleting accounts.' }),
      field('staff', 'Staff status', { flag: true, help: 'Designates whether the user can open the admin pages.' }),
    ],
  }),
};

export const byId = (rows, id) => rows.find((row) => String(row.id) === String(id));
export const nameOf = (row) => row.name ?? row.prefix ?? row.address;
export const textOf = (db, { name, to }, row) =>
  String((to && row[name] ? nameOf(byId(db[to], row[name])) : row[name]) ?? '');
export const optionsOf = (db, { to, choices }) =>
  to ? db[to].map((row) => [row.id, nameOf(row)]) : choices?.map((choice) => [choice, choice]);
export const related = (db, table, id) =>
  Object.entries(MODELS).flatMap(([other, { fields }]) =>
    fields
      .filter(({ to }) => to === table)
      .map(({ name }) => [other, name, db[other].filter((row) => row[name] === id)]),
  );

/** Validates the raw values of a form. `row` is the object being edited, if any. */
export function read(db, table, raw, row = undefined) {
  const [values, errors] = [{}, {}];
  for (const spec of MODELS[table].fields) {
    const { name, label, to, max, flag } = spec;
    const text = `${raw[name] ?? ''}`.replaceAll('\r', '').trim();
    const value = (values[name] = flag ? /^(on|true)$/i.test(text) : to || max ? Number(text) || null : text);
    if (!text && spec.required) errors[name] = 'This field is required.';
    if (!text) continue;
    if (optionsOf(db, spec)?.every(([id]) => id !== value)) errors[name] = 'Select a valid choice.';
    if (max && !(Number.isInteger(value) && value > 0 && value <= max))
      errors[name] = `Enter a number from 1 to ${max}.`;
    if (spec.check?.(text) === false) errors[name] = 'Enter a valid address. CIDR mask (e.g. /24) is required.';
    if (spec.unique && db[table].some((other) => other !== row && other[name] === value))
      errors[name] = `A record with this ${label} already exists.`;
  }
  if (values.rack && byId(db.racks, values.rack)?.site !== values.site)
    errors.rack = 'Rack does not belong to the site.';
  return { values, errors, valid: Object.keys(errors).length === 0 };
}
