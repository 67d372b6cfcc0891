// Ten things that a developer asks of a coding agent, on one small web shop. The pages and tasks are model-written.

const SECTIONS = ['Home', 'Catalogue', 'Orders', 'Customers', 'Reports', 'Guides', 'Support', 'Account'];
const GOODS = ['Anchor', 'Buoy', 'Cleat', 'Compass', 'Fender', 'Flare', 'Halyard', 'Lantern', 'Rope', 'Shackle'];
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const links = (names) => `<ul>${names.map((name) => `<li><a href="/${name.toLowerCase()}">${name}</a>`).join('')}</ul>`;
const product = (i) => `${GOODS[i % 10]} ${100 + i}`;

const layout = (title, main) => `<title>${title}</title>
  <header><nav>${links(SECTIONS)}</nav><form action="/search"><input type="search" name="q" aria-label="Search the shop"></form></header>
  <main><h1>${title}</h1>${main}</main><footer>${links(['About', 'Careers', 'Privacy', 'Terms'])}</footer>`;

export const PAGES = {
  '/home': layout('Chandlery', '<p>Everything for a small boat.</p>'),
  '/search': layout(
    'Results',
    `<p>3 results</p>${many(3, (i) => `<article><h2><a href="/item">${product(8 + i * 10)}</a></h2><p>In stock</p></article>`)}`,
  ),
  '/account': layout(
    'Sign in',
    '<form action="/welcome"><label>Email <input name="email"></label><label>Password <input type="password"></label><button>Continue</button></form>',
  ),
  '/welcome': layout('Welcome back', '<p>You have 2 open orders.</p>'),
  '/support': layout(
    'Support',
    `<form action="/ticket"><label>Your name <input name="name"></label><label>Topic <select name="topic"><option>Billing<option>Delivery</select></label>
    <label>Details <textarea name="details"></textarea></label><label><input type="checkbox" name="urgent"> Urgent</label><button>Open ticket</button></form>`,
  ),
  '/ticket': layout('Ticket opened', '<p>Your ticket is T-2291.</p>'),
  '/catalogue': layout(
    'Catalogue',
    `<output>Basket: empty</output>${many(24, (i) => `<article><h2>${product(i)}</h2><p>${12 + i * 3} EUR</p><button onclick="document.querySelector('output').textContent = 'Basket: ${product(i)}'">Add ${product(i)}</button></article>`)}`,
  ),
  '/orders': layout(
    'Orders',
    `<table><tr><th>Order<th>Item<th>Total<th>State${many(120, (i) => `<tr><td><a href="/order">A-${5000 + i}</a><td>${product(i)}<td>${40 + i * 7} EUR<td>${i % 3 ? 'Shipped' : 'Open'}`)}</table>`,
  ),
  '/guides': layout(
    'Mooring guide',
    many(
      40,
      (i) =>
        `<h2>Berth ${i + 1}</h2><p>Approach slowly against the tide, with fenders out on both sides and lines ready. The depth at berth number ${i + 1} is ${20 + i} decimetres. See the <a href="/charts">chart</a> before you arrive.</p>`,
    ),
  ),
  '/customers': layout(
    'Customers',
    `<ul id="list"><li>Ada</ul><button onclick="editor.showModal()">New customer</button>
    <dialog id="editor" aria-label="Customer"><form method="dialog" onsubmit="list.insertAdjacentHTML('beforeend', '<li>Added ' + who.value)"><label>Full name <input id="who"></label><button>Create</button></form></dialog>`,
  ),
  '/reports': layout(
    'Reports',
    `<button onclick="setTimeout(() => result.textContent = 'Revenue was 8,140 EUR', 300)">Build report</button><p id="result"></p>`,
  ),
};

/** Each is what an agent that makes no mistake would do; `proof` has to be in the last thing that it read. */
export const TASKS = {
  'follow a link and go back': {
    proof: 'Everything for a small boat',
    steps: [['go', '/home'], ['look'], ['click', '"Reports"'], ['back'], ['look']],
  },
  'search the site': {
    proof: 'Rope 118',
    request: '/search?q=rope',
    steps: [['go', '/home'], ['look'], ['submit', '"Search the shop"', 'rope'], ['look']],
  },
  'sign in': {
    proof: '2 open orders',
    request: '/welcome?email=ada',
    steps: [
      ['go', '/account'],
      ['look'],
      ['type', '"Email"', 'ada'],
      ['type', '"Password"', 'sample-pass'],
      ['click', '"Continue"'],
      ['look'],
    ],
  },
  'fill a form': {
    proof: 'T-2291',
    request: '/ticket?name=Ada&topic=Delivery&details=Late&urgent=on',
    steps: [
      ['go', '/support'],
      ['look'],
      ['type', '"Your name"', 'Ada'],
      ['select', '"Topic"', 'Delivery'],
      ['type', '"Details"', 'Late'],
      ['click', '"Urgent"'],
      ['click', '"Open ticket"'],
      ['look'],
    ],
  },
  'add to the basket': {
    proof: 'Basket: Lantern 117',
    steps: [['go', '/catalogue'], ['look'], ['click', '"Add Lantern 117"'], ['find', 'Basket']],
  },
  'read a row of a long table': {
    proof: '719 EUR',
    steps: [
      ['go', '/orders'],
      ['find', 'A-5097'],
    ],
  },
  'find a fact in an article': {
    proof: '52 decimetres',
    steps: [
      ['go', '/guides'],
      ['find', 'berth number 33'],
    ],
  },
  'use a dialog': {
    proof: 'Added Bo Lind',
    steps: [
      ['go', '/customers'],
      ['look'],
      ['click', '"New customer"'],
      ['look'],
      ['type', '"Full name"', 'Bo Lind'],
      ['click', '"Create"'],
      ['look'],
    ],
  },
  'wait for a result': {
    proof: '8,140 EUR',
    steps: [['go', '/reports'], ['look'], ['click', '"Build report"'], ['wait', 'Revenue'], ['look']],
  },
  'run code in the page': {
    proof: '121',
    steps: [
      ['go', '/orders'],
      ['evaluate', 'document.querySelectorAll("tr").length'],
    ],
  },
};
