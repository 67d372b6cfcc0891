import { byId, nameOf } from './fields';
import { money } from './layout';
import { customerPage, orderPage, STATUSES, total } from './orders';

const ref = (table, field) => (row, db) => nameOf(byId(db[table], row[field]));
const NAME = 'name|Name*\ndescription|Description|textarea';
const REVIEW_STATES = 'Requires moderation,Approved,Rejected';
const simple = (one, many, form) => ({ one, many, form, search: 'name|Name', columns: { Name: 'name' } });

/**
 * The dashboard's lists, by table. `search`, `form` and each of `tabs` are lines for `fields`. A column is a field's
 * name or a function of the row. `fixed` rows come from the shop front, so the dashboard cannot create them.
 */
export const SECTIONS = {
  product: {
    one: 'product',
    many: 'Products',
    search: 'upc|UPC\ntitle|Product title\ncategories|Category|@category\npartner|Partner|@partner',
    columns: {
      Title: 'title',
      UPC: 'upc',
      'Product type': ref('type', 'type'),
      Price: (row) => money(row.price),
      'Num in stock': 'stock',
      'Is public': 'is_public',
    },
    initial: { type: 1, is_public: true, is_discountable: true },
    tabs: {
      Details: `title|Title*\ntype|Product type*|@type
        upc|UPC||Universal Product Code. An identifier for the product that is not specific to one partner.
        description|Description|textarea\nis_public|Is public|checkbox|Show this product in search results and listings.
        is_discountable|Is discountable?|checkbox|Whether this product can be used in an offer or not.
        meta_title|Meta title||Leave blank to use the product title.`,
      Categories: 'categories|Categories|@@category|A product can appear in more than one category.',
      'Stock and pricing': `partner|Partner|@partner\nsku|Partner SKU\nstock|Number in stock|number
        threshold|Low stock threshold|number|An alert is raised when stock falls below this number.
        cost|Cost price|money\nprice|Price (incl. tax)|money|In GBP. Products without a price cannot be bought.`,
    },
  },
  type: simple('product type', 'Product Types', 'name|Name*\nshipping|Requires shipping?|checkbox'),
  category: simple('category', 'Categories', `${NAME}\nmeta_title|Meta title||Leave blank to use the name.`),
  range: simple('range', 'Ranges', `${NAME}\ncategories|Included categories|@@category`),
  partner: simple('partner', 'Partners', 'name|Name*\nphone|Phone number|tel\naddress|Address|textarea'),
  offer: simple('offer', 'Offers', `${NAME}\nrange|Range*|@range\nsuspended|Suspended|checkbox`),
  page: simple('page', 'Pages', 'name|Name*\nurl|URL||Example: /about/contact/\ncontent|Content|textarea'),
  template: {
    ...simple(
      'email template',
      'Email templates',
      'subject|Email subject template*\nbody|Email body template|textarea',
    ),
    fixed: true,
    permanent: true,
  },
  order: {
    one: 'order',
    many: 'Orders',
    fixed: true,
    permanent: true,
    view: orderPage,
    search: `number|Order number\nname|Customer name\nvoucher|Voucher code\nstatus|Status|${STATUSES}
      from|Date from|date\nto|Date to|date`,
    columns: {
      'Order number': 'number',
      'Total inc tax': (row) => money(total(row)),
      Status: 'status',
      Customer: 'name',
      'Shipping address': 'address',
      'Date of purchase': 'date',
    },
    bulk: `status|Change status of selected orders|${STATUSES}`,
  },
  customer: {
    one: 'customer',
    many: 'Customers',
    fixed: true,
    view: customerPage,
    search: 'email|Email\nname|Name',
    columns: { Email: 'email', Name: 'name', Active: 'is_active', 'Date registered': 'date' },
    form: `name|Full name*\nemail|Email address*|email\nphone|Phone number|tel|In case we need to call about an order.
      is_active|Active|checkbox|Inactive customers cannot sign in. Untick this instead of deleting accounts.
      newsletter|Receives newsletter|checkbox`,
  },
  alert: {
    one: 'alert request',
    many: 'Stock alert requests',
    fixed: true,
    search: 'email|Email\nstatus|Status|Active,Cancelled,Closed',
    columns: { Email: 'email', Product: ref('product', 'product'), Status: 'status' },
    form: 'status|Status*|Active,Cancelled,Closed',
  },
  voucher: {
    one: 'voucher',
    many: 'Vouchers',
    search: 'name|Name\ncode|Code\noffer|Offer|@offer',
    columns: { Name: 'name', Code: 'code', Offer: ref('offer', 'offer'), Starts: 'start', Ends: 'end' },
    initial: { usage: 'Can be used many times by many customers' },
    form: `name|Name*||Shown in the basket and at checkout once the voucher is entered.
      code|Code*||Case insensitive. No spaces allowed.\nstart|Start date|date|Leave blank to start immediately.
      end|End date|date\noffer|Which offer applies for this voucher?*|@offer
      usage|Usage*|Can be used once by one customer,Can be used many times by many customers,Can only be used once per customer`,
  },
  review: {
    one: 'review',
    many: 'Reviews',
    fixed: true,
    search: `keyword|Keyword\nname|Customer name\nstatus|Status|${REVIEW_STATES}\nfrom|Date from|date\nto|Date to|date`,
    columns: {
      'Review title': 'title',
      Product: ref('product', 'product'),
      User: 'name',
      Score: 'score',
      Status: 'status',
      'Date created': 'date',
    },
    form: `title|Title*\nbody|Body*|textarea\nscore|Score*|1,2,3,4,5\nstatus|Status*|${REVIEW_STATES}`,
    bulk: `status|Update selected reviews to|${REVIEW_STATES}`,
  },
};
