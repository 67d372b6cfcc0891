import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  appFolder,
  freePort,
  installOnce,
  pipInstall,
  removeFolder,
  run,
  serve,
  sqliteRecords,
  sqliteRestore,
  temporaryFolder,
} from '../processes';

const name = 'oscar';

const PINS = [
  'asgiref==3.14.0',
  'babel==2.19.0',
  'django==5.2.20',
  'django-extra-views==0.16.0',
  'django-haystack==3.4.0',
  'django-oscar==4.2.1',
  'django-phonenumber-field==8.5.0',
  'django-tables2==2.7.0',
  // Oscar fills in a new category's parent by a field name that later releases changed.
  'django-treebeard==4.7.1',
  'django-widget-tweaks==1.7.0',
  'factory_boy==3.3.3',
  'faker==40.83.0',
  'packaging==26.4',
  'phonenumbers==9.0.46',
  'pillow==13.0.0',
  'purl==1.6',
  'six==1.17.0',
  'sorl-thumbnail==12.11.0',
  'sqlparse==0.6.1',
];

const ADDRESS = 'first_name, last_name, line1, line2, line3, line4 city, state, postcode, country_id country';
const nameOf = (table, id, column = 'name') => `(select ${column} from ${table} where id = ${id})`;
const list = (query) => `(select json_group_array(item) from (${query}))`;
const linked = (links, owner, table, target, column = 'name') =>
  list(`select ${nameOf(table, `l.${target}`, column)} item from ${links} l where l.${owner} = t.id order by 1`);

// Left out, since they follow from other changes: low stock alerts, ratings, status history and system notes.
const TABLES = {
  product: `select id, title, upc, slug, description, is_public, is_discountable, structure, meta_title, meta_description,
    ${nameOf('catalogue_productclass', 't.product_class_id')} type,
    ${nameOf('catalogue_product', 't.parent_id', 'title')} parent,
    ${linked('catalogue_productcategory', 'product_id', 'catalogue_category', 'category_id')} categories,
    ${linked('catalogue_productrecommendation', 'primary_id', 'catalogue_product', 'recommendation_id', 'title')} recommended,
    ${list(`select ${nameOf('catalogue_productattribute', 'v.attribute_id')} || ': ' || value_text item
      from catalogue_productattributevalue v where product_id = t.id and value_text != '' order by 1`)} attributes
    from catalogue_product t`,
  stock: `select id, ${nameOf('catalogue_product', 't.product_id', 'title')} product,
    ${nameOf('partner_partner', 't.partner_id')} partner, partner_sku sku, price_currency currency, price, num_in_stock,
    low_stock_threshold from partner_stockrecord t`,
  category: `select id, name, slug, description, is_public, exclude_from_menu, meta_title, meta_description,
    (select name from catalogue_category where path = substr(t.path, 1, length(t.path) - 4)) parent
    from catalogue_category t`,
  type: 'select id, name, requires_shipping, track_stock from catalogue_productclass',
  attribute: `select id, name, code, type, required, ${nameOf('catalogue_productclass', 't.product_class_id')} owner
    from catalogue_productattribute t`,
  option: 'select id, name, type, required from catalogue_option',
  option_group: 'select id, name from catalogue_attributeoptiongroup',
  order: `select number id, status, ${nameOf('auth_user', 't.user_id', 'email')} customer,
    ${list('select status item from order_line where order_id = t.id order by id')} line_statuses,
    ${list(`select message item from order_ordernote where order_id = t.id and note_type is not 'System' order by id`)} notes
    from order_order t`,
  shipping_address: `select number id, title, ${ADDRESS}, phone_number, notes instructions
    from order_order o join order_shippingaddress a on a.id = o.shipping_address_id`,
  shipping_event: `select id, ${nameOf('order_order', 't.order_id', 'number')} number,
    ${nameOf('order_shippingeventtype', 't.event_type_id')} type from order_shippingevent t`,
  payment_event: `select id, ${nameOf('order_order', 't.order_id', 'number')} number, amount,
    ${nameOf('order_paymenteventtype', 't.event_type_id')} type from order_paymentevent t`,
  user: 'select id, email, password, first_name, last_name, is_active, is_staff, is_superuser from auth_user',
  partner: `select id, name, ${linked('partner_partner_users', 'partner_id', 'auth_user', 'user_id', 'email')} users
    from partner_partner t`,
  // Opening a partner's page can store an empty address.
  partner_address: `select partner_id id, ${ADDRESS} from partner_partneraddress where line1 != ''`,
  review: `select id, title, body, score, ${nameOf('catalogue_product', 't.product_id', 'title')} product,
    case status when 1 then 'approved' when 2 then 'rejected' else 'waiting' end status from reviews_productreview t`,
  voucher: `select id, name, code, usage, start_datetime starts, end_datetime ends,
    ${linked('voucher_voucher_offers', 'voucher_id', 'offer_conditionaloffer', 'conditionaloffer_id')} offers
    from voucher_voucher t`,
  voucher_set: 'select id, name, count from voucher_voucherset',
  offer: `select id, name, description, offer_type, status, exclusive, priority, start_datetime starts, end_datetime ends,
    max_global_applications, max_user_applications, max_basket_applications, max_discount,
    ${nameOf('offer_benefit', 't.benefit_id', "type || ' ' || value")} benefit,
    ${nameOf('offer_condition', 't.condition_id', "type || ' ' || value")} condition from offer_conditionaloffer t`,
  range: `select id, name, description, is_public, includes_all_products,
    ${linked('offer_rangeproduct', 'range_id', 'catalogue_product', 'product_id', 'title')} products,
    ${linked('offer_range_excluded_products', 'range_id', 'catalogue_product', 'product_id', 'title')} excluded,
    ${linked('offer_range_included_categories', 'range_id', 'catalogue_category', 'category_id')} categories
    from offer_range t`,
  page: 'select id, title, url, content from django_flatpage',
};
const LISTS = [
  'categories',
  'recommended',
  'attributes',
  'line_statuses',
  'notes',
  'users',
  'offers',
  'products',
  'excluded',
];
const RICH_TEXTS = ['description', 'content', 'body'];

// The editor rewrites markup on every save, so only the words count.
const words = (html) =>
  html
    .replace(/<\/p>|<br\s*\/?>|&nbsp;/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** An empty text is given as null, since forms store either. */
function readRecords(database) {
  const records = sqliteRecords(database, TABLES);
  for (const record of Object.values(records)) {
    for (const [field, value] of Object.entries(record)) {
      if (value === '' || value === null) record[field] = null;
      else if (LISTS.includes(field)) record[field] = JSON.parse(value).map(words);
      else if (RICH_TEXTS.includes(field)) record[field] = words(value) || null;
    }
  }
  return records;
}

const python = () => join(appFolder(name), 'venv', 'bin', 'python');
const pristine = () => join(appFolder(name), 'pristine');
const databaseIn = (folder) => join(folder, 'db.sqlite3');

const optionsFor = (folder) => ({
  cwd: join(import.meta.dirname, 'project'),
  env: {
    DJANGO_SETTINGS_MODULE: 'settings',
    SHOP_DATA: folder,
    // Keeps compiled files out of the checkout.
    PYTHONPYCACHEPREFIX: join(appFolder(name), 'compiled'),
  },
});

const install = () =>
  installOnce(name, import.meta.dirname, async (folder) => {
    await pipInstall(folder, PINS);
    removeFolder(pristine());
    mkdirSync(pristine());
    await run(python(), ['-m', 'django', 'migrate'], optionsFor(pristine()));
    await run(python(), ['seed.py'], optionsFor(pristine()));
  });

async function start() {
  const folder = temporaryFolder(name);
  cpSync(pristine(), folder, { recursive: true });
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  // `--insecure` serves Oscar's styles and scripts while DEBUG is off.
  const args = ['-m', 'django', 'runserver', address, '--noreload', '--insecure'];
  const server = await serve(python(), args, optionsFor(folder), `${url}/dashboard/login/`);
  return {
    url,
    async signIn(page) {
      await page.goto(`${url}/dashboard/`);
      if (!page.url().includes('/login/')) return;
      await page.fill('#id_username', 'admin@larkfield.example');
      await page.fill('#id_password', 'evaluation');
      await page.press('#id_password', 'Enter');
      await page.waitForURL(`${url}/dashboard/`);
    },
    reset: async () => sqliteRestore(databaseIn(pristine()), databaseIn(folder)),
    records: async () => readRecords(databaseIn(folder)),
    async close() {
      await server.stop();
      removeFolder(folder);
    },
  };
}

export default { name, fresh: true, install, start };
