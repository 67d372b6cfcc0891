import type { OwnSite, SiteResponse } from '../../core/pages/own-site';
import { capitalised, escapeHtml } from '../../lib/text';
import { type Customer, freshData, HELP, PLANS } from './shop-data';

/** A name under `.invalid` belongs to nobody, and never resolves. */
export const SHOP = 'https://harbour-books.invalid';

const ROWS_A_PAGE = 6;
const BLANK: Customer = { name: '', email: '', phone: '', city: '', plan: PLANS[0] };
const CONFIRMATION =
  '<form method="post"><p>Are you sure? This cannot be undone.</p><button>Yes, delete</button> <a href="/customers">Cancel</a></form>';
const NAVIGATION = { Home: '', Customers: 'customers', Orders: 'orders', Preferences: 'preferences', Help: 'help' };

const link = (path: string, words: string): string => `<a href="/${path}">${escapeHtml(words)}</a>`;

function table(headings: string[], rows: string[][]): string {
  const row = (tag: string, cells: string[]): string => `<tr>${cells.map((cell) => `<${tag}>${cell}`).join('')}`;
  return `<table><thead>${row('th', headings)}<tbody>${rows.map((cells) => row('td', cells)).join('')}</table>`;
}

function customerForm({ plan, ...typed }: Customer): string {
  const fields = Object.entries(typed).map(
    ([key, value]) => `<p><label>${capitalised(key)} <input name="${key}" value="${escapeHtml(value)}"></label>`,
  );
  const options = PLANS.map((name) => `<option ${name === plan ? 'selected' : ''}>${name}`).join('');
  const list = `<p><label for="plan">Plan</label> <select id="plan" name="plan">${options}</select>`;
  return `<form method="post">${fields.join('')}${list}<p><button>Save</button></form>`;
}

/** The back office of a made-up bookshop, built as such sites commonly are. Its data lasts for one task. */
export class Shop implements OwnSite {
  readonly origin = SHOP;
  readonly data = freshData();
  private message = '';

  respond({ pathname, searchParams }: URL, form?: URLSearchParams): SiteResponse {
    const [section, id, verb] = pathname.slice(1).split('/');
    if (section === 'customers') return id ? this.customer(id, verb, form) : this.customers(searchParams);
    if (section === 'orders') return this.orders(form);
    if (section === 'preferences') return this.preferences(form);
    const help = Object.entries(HELP).map(([heading, words]) => `<h2>${heading}</h2><p>${words}</p>`);
    if (section === 'help') return this.page('Help', `<article>${help.join('')}</article>`);
    if (section === 'reports') return this.page('Report', '<p>Nothing to report.</p>');
    const reports = `<ul><li>${link('reports/sales', 'Sales report')}<li>${link('reports/stock', 'Stock report')}</ul>`;
    return section ? { status: 404 } : this.page('Back office', `<p>A practice site for the self-check.</p>${reports}`);
  }

  private page(title: string, content: string): SiteResponse {
    const links = Object.entries(NAVIGATION).map(([words, path]) => link(path, words));
    const message = this.message && `<p role="status">${escapeHtml(this.message)}</p>`;
    this.message = '';
    const head = `<title>${escapeHtml(title)} | Harbour Books</title><link rel="icon" href="data:,">`;
    const main = `<main>${message}<h1>${escapeHtml(title)}</h1>${content}</main>`;
    return { status: 200, html: `<!doctype html><html lang="en">${head}<nav>${links.join(' ')}</nav>${main}` };
  }

  private saved(message: string, location: string): SiteResponse {
    this.message = message;
    return { status: 303, location };
  }

  private customers(query: URLSearchParams): SiteResponse {
    const [sought, number] = [query.get('q') ?? '', Number(query.get('page')) || 1];
    const found = Object.entries(this.data.customers).filter(([, { name }]) =>
      name.toLowerCase().includes(sought.toLowerCase()),
    );
    const rows = found
      .slice((number - 1) * ROWS_A_PAGE, number * ROWS_A_PAGE)
      .map(([id, { name, city, plan }]) => [link(`customers/${id}`, name), escapeHtml(city), escapeHtml(plan)]);
    const search = `<input type="search" name="q" aria-label="Search customers" value="${escapeHtml(sought)}">`;
    const next = `customers?q=${encodeURIComponent(sought)}&page=${number + 1}`;
    return this.page(
      'Customers',
      `<p>${link('customers/new', 'Add customer')}</p><form role="search">${search}<button>Search</button></form>` +
        table(['Name', 'City', 'Plan'], rows) +
        (found.length > number * ROWS_A_PAGE ? `<p>${link(next, 'Next')}</p>` : ''),
    );
  }

  private customer(id: string, verb?: string, form?: URLSearchParams): SiteResponse {
    const { customers } = this.data;
    const customer = Object.hasOwn(customers, id) ? customers[id] : undefined;
    if (!customer && id !== 'new') return { status: 404 };
    if (customer && verb === 'delete') {
      if (!form) return this.page(`Delete ${customer.name}?`, CONFIRMATION);
      delete customers[id];
      return this.saved(`${customer.name} was deleted.`, '/customers');
    }
    if (form) {
      const sent = { ...BLANK, ...Object.fromEntries(form) };
      customers[customer ? id : `added-${Object.keys(customers).length}`] = sent;
      return this.saved(`${sent.name} was saved.`, '/customers');
    }
    return customer
      ? this.page(customer.name, customerForm(customer) + link(`customers/${id}/delete`, 'Delete'))
      : this.page('Add customer', customerForm(BLANK));
  }

  private orders(form?: URLSearchParams): SiteResponse {
    const { orders } = this.data;
    const shipped = form?.get('ship');
    if (shipped) {
      orders[shipped] = 'Shipped';
      return this.saved(`Order ${shipped} was marked as shipped.`, '/orders');
    }
    const rows = Object.entries(orders).map(([number, status]) => [
      `Order ${number}`,
      status,
      status === 'Shipped'
        ? ''
        : `<form method="post"><button name="ship" value="${number}">Mark as shipped</button></form>`,
    ]);
    return this.page('Orders', table(['Order', 'Status', 'Actions'], rows));
  }

  private preferences(form?: URLSearchParams): SiteResponse {
    if (form) {
      this.data.preferences = { newsletter: form.has('newsletter'), receipts: form.has('receipts') };
      return this.saved('Your preferences were saved.', '/preferences');
    }
    const boxes = Object.entries(this.data.preferences).map(
      ([key, isOn]) =>
        `<p><label><input type="checkbox" name="${key}" ${isOn ? 'checked' : ''}> ${capitalised(key)}</label>`,
    );
    return this.page('Preferences', `<form method="post">${boxes.join('')}<p><button>Save</button></form>`);
  }
}
