import { each } from './markup';

const SIGN_UP = `<h1>Join us</h1><form>
<p><label>First name <input name=first required></label> <label>Last name <input name=last required></label>
<p><label for=m>Email address</label> <input id=m name=email type=email required>
<div><div>Telephone</div><div><input name=phone></div></div>
<p><label>Country <select name=country><option value="">Choose…${each(['Poland', 'Spain', 'Trinidad and Tobago'], (name) => `<option>${name}`)}</select></label>
<fieldset><legend>Plan</legend>${each(['Basic', 'Premium'], (plan) => `<label><input type=radio name=plan value=${plan}>${plan}</label>`)}</fieldset>
<p><input type=checkbox name=news> Newsletter
<p><button type=reset>Clear</button> <button>Create account</button></form>`;

const STAFF = [
  ['Ada Byron', 'Research', '$5,200', 'ada@corp.test'],
  ['Grace Hopper', 'Navy', '$6,100', 'grace@corp.test'],
  ['Alan Turing', 'Research', '$4,800', 'alan@corp.test'],
];
const TABLE = `<table><thead><tr>${each(['Pick', 'Name', 'Team', 'Salary', 'Email', 'Actions'], (name, i) => `<th onclick="sortBy(${i})">${name}`)}<tbody>
${each(STAFF, (row) => `<tr><td><input type=checkbox aria-label=Select onchange="did('ticked ${row[0]}')">${each(row, (cell) => `<td>${cell}`)}<td><button onclick="did('edit ${row[0]}')">Edit</button> <i class="icon fa-trash" onclick="did('delete ${row[0]}')"></i>`)}</table>
<form><label>Note <input name=note></label><button>Save</button></form>
<script>let way = -1; function sortBy(i) { way = -way; const body = $('tbody');
body.append(...[...body.rows].sort((a, b) => way * a.cells[i].innerText.localeCompare(b.cells[i].innerText))); log.length = 0; did('top', body.rows[0].cells[1].innerText); }</script>`;

const PRODUCTS = [
  ['Blue mug', '12.50', 31],
  ['Oak tray', '48.00', 204],
  ['Linen towel', '9.90', 12],
];
const SHOP = `<nav><a href=#>Home</a> <a href=# onclick="did('basket')">Shopping basket</a> <a href=# onclick="did('out')">Sign out</a></nav>
<div class=grid>${each(PRODUCTS, ([name, price, reviews]) => `<div class=card><h3><a href=# onclick="did('open ${name}')">${name}</a></h3><span>€${price}</span> <small>${reviews} reviews</small><div><input type=number aria-label=Quantity value=1><button onclick="did('add', this.previousSibling.value, '${name}')">Add to cart</button></div></div>`)}</div>
<p>Colour ${each(['crimson', 'seagreen', 'royalblue'], (colour) => `<span class=icon style="background:${colour};cursor:pointer" onclick="did('${colour}')"></span> `)}`;

const SETTINGS = `<div role=tablist>${each(['Profile', 'Billing', 'Privacy'], (name, i) => `<button role=tab aria-selected=${!i} onclick="pick(this)">${name}</button>`)}</div><div id=panel role=tabpanel>Your profile</div>
<details><summary>Advanced</summary><label><input type=checkbox onchange="did('beta', this.checked)"> Beta features</label></details>
<h3 class=accordion style="cursor:pointer" onclick="show('#danger')">Danger zone</h3><div id=danger hidden><button onclick="did('export')">Export data</button></div>
<script>const panels = { Profile: 'Your profile', Billing: '<p>Customer number: C-7741</p><a href=# onclick="did(\\'invoices\\')">Past invoices</a>', Privacy: '<label><input type=checkbox checked onchange="did(\\'tracking\\', this.checked)"> Usage tracking</label>' };
function pick(tab) { for (const other of tab.parentNode.children) other.ariaSelected = other === tab; $('#panel').innerHTML = panels[tab.innerText]; }</script>
<form><input name=ref placeholder="Reference"><button>Send</button></form>`;

const leaf = (name) => `<li><a href=# onclick="did('${name}')">${name}</a>`;
const branch = (name, inside) =>
  `<li><span style="cursor:pointer" onclick="this.nextSibling.hidden = !this.nextSibling.hidden">${name}</span><ul hidden>${inside}</ul>`;
const MENUS = `<style>nav li ul{display:none}nav li:hover>ul{display:block}</style>
<nav><ul><li><span>File</span><ul>${leaf('Print')}<li><span>Export</span><ul>${leaf('PDF')}${leaf('Image')}</ul></ul></ul></nav>
<ul>${branch('Documents', branch('Taxes', leaf('return.pdf')) + leaf('notes.txt'))}${branch('Photos', leaf('beach.jpg'))}</ul>`;

const TRIP = `<form><p><span>From</span> <input name=from role=combobox oninput="suggest(this)"><p><span>To</span> <input name=to role=combobox oninput="suggest(this)">
<p><span>Departure date</span> <input name=day readonly onclick="calendar()"><p><button onclick="show('#offers')">Search</button></form>
<ul id=list role=listbox></ul><div id=picker></div>
<div id=offers hidden>${each(
  [
    ['08:10', '3h 05m', 120],
    ['11:45', '4h 40m', 79],
    ['18:00', '2h 15m', 210],
  ],
  ([time, length, price]) =>
    `<section class=offer><b>${time}</b> <span>${length}</span> <span>$${price}</span> <button onclick="did('booked ${time}')">Book</button></section>`,
)}</div>
<script>const places = ['Lisbon (LIS)', 'Lille (LIL)', 'Lima (LIM)', 'Oslo (OSL)']; let month = new Date(2031, 0);
function suggest(field) { setTimeout(() => { $('#list').innerHTML = places.filter((place) => place.toLowerCase().includes(field.value.toLowerCase())).map((place) => '<li role=option>' + place).join('');
  $('#list').onclick = (event) => { field.value = event.target.innerText; $('#list').innerHTML = ''; }; }, 150); }
function calendar(by = 0) { month = new Date(month.getFullYear(), month.getMonth() + by);
  $('#picker').innerHTML = '<button aria-label="Previous month" onclick="calendar(-1)">‹</button> ' + month.toLocaleString('en', { month: 'long', year: 'numeric' }) + ' <button aria-label="Next month" onclick="calendar(1)">›</button><div>' +
    Array.from({ length: 35 }, (_, i) => new Date(month.getFullYear(), month.getMonth(), i - 1)).map((day) => '<button onclick="choose(\\'' + day.toLocaleDateString('sv') + '\\')">' + day.getDate() + '</button>').join('') + '</div>'; }
function choose(day) { $('[name=day]').value = day; $('#picker').innerHTML = ''; }</script>`;

const LIBRARY = `<form onsubmit="turn(0)"><input type=search name=q aria-label="Search the catalogue"><button>Go</button></form><div id=hits></div>
<div class=pager hidden><a href=# onclick="turn(at + 1)">Next</a></div>
<script>let at; const titles = 'Emma Ulysses Dracula Beloved Middlemarch Persuasion Rebecca Ivanhoe'.split(' ');
function turn(page) { at = page; show('.pager', page < 2); $('#hits').innerHTML = titles.slice(page * 3, page * 3 + 3).map((title) => '<article><a href=# onclick="did(\\'' + title + '\\')">' + title + '</a><p>A novel, on the shelf</p></article>').join(''); }</script>`;

const CONTACTS = `<div id=card></div><nav class=pagination><a href=# rel=next onclick="turn()">›</a></nav>
<script>let at = -1; const people = [['Noor', '555-010-2233'], ['Piet', '555-010-7788'], ['Rosa', '555-010-9911']];
function turn() { const [name, phone] = people[(at = Math.min(at + 1, 2))]; $('#card').innerHTML = '<h2>' + name + '</h2><p>Phone: <a href=# onclick="did(\\'call ' + name + '\\')">' + phone + '</a><p>Office: <a href=#>Leeds</a>'; } turn();</script>`;

const THREADS = [
  ['Mina', 'Lunch on Friday'],
  ['Tomas', 'Quarterly report'],
  ['Mina', 'Parking permit'],
  ['Ines', 'Holiday photos'],
];
const MAIL = `<ul id=inbox>${each(THREADS, ([from, subject]) => `<li><b>${from}</b> <a href=# onclick="read('${subject}')">${subject}</a> <button aria-label=Star onclick="did('star ${subject}')">☆</button> <button aria-label="More actions" aria-haspopup=menu onclick="menu(this, '${subject}')">⋯</button>`)}</ul>
<div id=open hidden><h2></h2><button onclick="show('#answer')">Reply</button> <button onclick="show('#onward')">Forward</button></div>
<form id=answer hidden><textarea name=reply aria-label=Message></textarea><button>Send</button></form>
<form id=onward hidden><label>Recipient <input name=to></label><button>Send</button></form>
<script>function read(subject) { did('read', subject); show('#inbox', false); show('#open'); $('h2').innerText = subject; }
function menu(button, subject) { $('[role=menu]')?.remove(); document.body.insertAdjacentHTML('beforeend', '<div role=menu><div role=menuitem onclick="did(\\'archive ' + subject + '\\'); this.parentNode.remove()">Archive</div></div>'); }</script>`;

const DIALS = `<form><p><label>Volume <input type=range name=volume min=0 max=100 value=0></label>
<div>Zoom <div class=slider style="width:200px;background:#ddd"><div class="icon slider-thumb" tabindex=0 onkeydown="nudge(event)"></div></div><output>100</output></div>
<div class=line><span>Adults</span> <button type=button onclick="count(this, -1)">−</button> <span>1</span> <button type=button onclick="count(this, 1)">+</button></div>
<div class=line><span>Children</span> <button type=button onclick="count(this, -1)">−</button> <span>0</span> <button type=button onclick="count(this, 1)">+</button></div>
<p><label>Arrival <input type=time name=at></label> <label>Day <input name=day placeholder="dd/mm/yyyy"></label>
<button onclick="did('zoom', $('output').value, 'children', document.querySelectorAll('.line')[1].children[2].innerText)">Apply</button></form>
<script>function nudge({ key }) { $('output').value = +$('output').value + ({ ArrowUp: 5, ArrowRight: 5, ArrowDown: -5, ArrowLeft: -5 }[key] ?? 0); }
function count(button, by) { const shown = button.parentNode.children[2]; shown.innerText = +shown.innerText + by; }</script>`;

const SURVEY = `<form><fieldset><legend>Toppings</legend>${each(['Ham', 'Olives', 'Salt and pepper', 'Prawns'], (name) => `<label><input type=checkbox name=with value="${name}"> ${name}</label>`)}</fieldset>
${each(['Delivery', 'Cutlery'], (question) => `<fieldset><legend>${question}</legend>${each(['Yes', 'No'], (answer) => `<label><input type=radio name=${question} value=${answer}> ${answer}</label>`)}</fieldset>`)}
<p>Your voucher is shown on the last line of the receipt, which ends with PLUM.</p><input name=a> <input name=b> <button>Order</button></form>`;

const COVERED = `<form><label>City <input name=city></label><button>Save</button></form>
<div style="position:fixed;inset:0;background:#0008"><div style="background:#fff;margin:40px;padding:20px">We use cookies.
<button onclick="did('accepted'); this.closest('[style*=fixed]').remove()">Accept all</button> <button onclick="did('rejected'); this.closest('[style*=fixed]').remove()">Reject all</button></div></div>`;

const QUEUE = `<ol>${each(['Wash', 'Iron', 'Fold', 'Dry'], (name) => `<li draggable=true style="padding:8px">${name}`)}</ol>
<script>let held; ondragstart = (event) => (held = event.target); ondragover = (event) => event.preventDefault();
ondrop = ({ target }) => { target[held.compareDocumentPosition(target) & 4 ? 'after' : 'before'](held); log.length = 0; did($('ol').innerText.replaceAll('\\n', ' ')); };</script>`;

const SECTIONS = {
  Home: ['Orders', 'Account settings', 'Help'],
  'Account settings': ['Addresses', 'Security', 'Notifications'],
  Security: ['Change password', 'Devices'],
  Orders: ['Track a parcel', 'Returns'],
};
const PORTAL = `<main></main><script>const sections = ${JSON.stringify(SECTIONS)};
function go(name) { if (!sections[name]) did(name); $('main').innerHTML = '<h1>' + name + '</h1>' + (sections[name] ?? []).map((next) => '<p><a href=# onclick="go(this.innerText)">' + next + '</a>').join(''); } go('Home');</script>`;

const FEED = `<main></main><script>let count = 0; function grow() { for (let i = 0; i < 20 && count < 60; i++) $('main').insertAdjacentHTML('beforeend',
'<article style="height:90px"><b>Author' + ++count + '</b> wrote a post <button onclick="did(\\'saved ' + count + '\\'); this.innerText = \\'Saved\\'">Bookmark</button></article>'); }
grow(); onscroll = () => innerHeight + scrollY > document.body.scrollHeight - 50 && grow();</script>`;

/** Each control, and other words for it. */
const PARAPHRASES = {
  Careers: 'jobs',
  Pricing: 'what it costs',
  'Contact us': 'get in touch',
  Basket: 'my cart',
  Preferences: 'settings',
  Documentation: 'the manual',
  Returns: 'send it back',
  'Store locator': 'find a shop',
  Wishlist: 'saved items',
  'Track order': 'where is my parcel',
  'Gift cards': 'vouchers',
  Blog: 'articles',
  'Dark theme': 'night mode',
  Language: 'switch to French',
  Reviews: 'customer opinions',
  Delivery: 'shipping',
  Invoices: 'my bills',
  Support: 'help',
};
const LINKS = each(
  Object.keys(PARAPHRASES),
  (name) => `<button onclick="did('${name}'); this.disabled = true">${name}</button> `,
);

/** One kind of control or layout a page. */
export const CONTROL_PAGES = {
  PORTAL,
  FEED,
  LINKS,
  ABSENT: LINKS,
  SIGN_UP,
  TABLE,
  SHOP,
  SETTINGS,
  MENUS,
  TRIP,
  LIBRARY,
  CONTACTS,
  MAIL,
  DIALS,
  SURVEY,
  COVERED,
  QUEUE,
};

/** The first of each page runs in `npm test`. */
export const CONTROL_ERRANDS = [
  [
    'SIGN_UP',
    'Sign me up as Ada Lovelace from Poland, email ada@example.org, on the Premium plan with the newsletter',
    ['sent first=Ada last=Lovelace email=ada@example.org country=Poland plan=Premium news=on'],
  ],
  [
    'SIGN_UP',
    'Fill in the form with first name: Jo, last name: van Dijk, email: jo@example.org, phone: 020 555 0199 and submit it',
    ['sent first=Jo last=van Dijk email=jo@example.org phone=020 555 0199'],
  ],
  [
    'SIGN_UP',
    'Type "Li" into the first field, "Wei" into the second field and li@example.org into Email, choose Trinidad and Tobago, then click Create account',
    ['sent first=Li last=Wei email=li@example.org country=Trinidad and Tobago'],
  ],
  [
    'SIGN_UP',
    'Register me. My name is Omar Haddad and my email is omar@example.org',
    ['sent first=Omar last=Haddad email=omar@example.org'],
  ],
  ['TABLE', "Copy Grace Hopper's email into the note and save", ['sent note=grace@corp.test']],
  [
    'SIGN_UP',
    'register with name Bob Ross, email bob@example.org and country Spain',
    ['sent first=Bob last=Ross email=bob@example.org country=Spain'],
  ],
  ['TABLE', 'Delete Alan Turing', ['delete Alan Turing']],
  ['TABLE', 'Click Edit in the row with the highest salary', ['edit Grace Hopper']],
  ['TABLE', 'Click the last Edit button', ['edit Alan Turing']],
  ['TABLE', 'Tick all the rows with Research', ['ticked Ada Byron', 'ticked Alan Turing']],
  ['TABLE', 'Sort the table by salary, highest first', ['top Grace Hopper']],
  ['TABLE', 'Put the total of the salary column in the note, then press Save', ['sent note=16100']],
  ['SHOP', 'Add 3 Oak tray and the linen towel to my cart', ['add 3 Oak tray', 'add 1 Linen towel']],
  ['SHOP', 'Open the cheapest product', ['open Linen towel']],
  ['SHOP', 'Add the item with the most reviews to the cart', ['add 1 Oak tray']],
  ['SHOP', 'Pick the green swatch', ['seagreen']],
  ['SHOP', 'Log me out', ['out']],
  ['SHOP', 'For the blue mug, click "Add to cart"', ['add 1 Blue mug']],
  ['SETTINGS', 'Find the customer number, copy it into Reference and press Send', ['sent ref=C-7741']],
  ['SETTINGS', 'Look through the tabs and open "Past invoices"', ['invoices']],
  ['SETTINGS', 'Turn on beta features', ['beta true']],
  ['SETTINGS', 'Go to the Privacy tab and turn off usage tracking', ['tracking false']],
  ['SETTINGS', 'Click Export data', ['export']],
  ['MENUS', 'Choose File > Export > PDF', ['PDF']],
  ['MENUS', 'Open the file called return.pdf', ['return.pdf']],
  ['MENUS', 'Find and click Image in the menu', ['Image']],
  [
    'TRIP',
    'Book the cheapest flight from Lisbon to Oslo on 14 March 2031',
    ['sent from=Lisbon (LIS) to=Oslo (OSL) day=2031-03-14', 'booked 11:45'],
  ],
  [
    'TRIP',
    'Book the quickest trip from: LIM to: Lille on 12/02/2030',
    ['sent from=Lima (LIM) to=Lille (LIL) day=2030-12-02', 'booked 18:00'],
  ],
  ['TRIP', 'Pick 3 February 2031 as the departure date and hit Search', ['sent day=2031-02-03']],
  ['LIBRARY', 'Search for old novels and open the seventh result', ['sent q=old novels', 'Rebecca']],
  [
    'LIBRARY',
    'Type "gothic" in the search box, press Enter, then click on Middlemarch',
    ['sent q=gothic', 'Middlemarch'],
  ],
  ['CONTACTS', 'Find Rosa in the directory and click her phone number', ['call Rosa']],
  ['MAIL', 'Pass the message from Tomas on to Ines', ['read Quarterly report', 'sent to=Ines']],
  ['MAIL', 'Reply to Ines saying lovely, thanks a lot', ['read Holiday photos', 'sent reply=lovely, thanks a lot']],
  [
    'MAIL',
    'Find the mail from Tomas and answer it with "On its way."',
    ['read Quarterly report', 'sent reply=On its way.'],
  ],
  ['MAIL', 'Archive the message from Mina about parking', ['archive Parking permit']],
  ['MAIL', 'Star all messages from Mina', ['star Lunch on Friday', 'star Parking permit']],
  ['MAIL', "Mark Ines's mail as a favourite", ['star Holiday photos']],
  [
    'DIALS',
    'Set the volume to 35, the zoom to 140 and children to 3, then click Apply',
    ['zoom 140 children 3', 'sent volume=35'],
  ],
  [
    'DIALS',
    'Enter 6:30 pm as the arrival and 4 July 2031 as the day, and apply',
    ['zoom 100 children 0', 'sent volume=0 at=18:30 day=04/07/2031'],
  ],
  [
    'SURVEY',
    'Tick Salt and pepper, Olives and Ham, choose No for Cutlery and click Order',
    ['sent with=Ham with=Olives with=Salt and pepper Cutlery=No'],
  ],
  ['SURVEY', 'Select everything except Prawns and press Order', ['sent with=Ham with=Olives with=Salt and pepper']],
  ['SURVEY', 'Check the options similar to shrimp and bacon, then hit Order', ['sent with=Ham with=Prawns']],
  [
    'SURVEY',
    'Type the last word of the paragraph in lower case into both text boxes and click Order',
    ['sent a=plum b=plum'],
  ],
  ['SURVEY', 'Check the 2nd checkbox, write "x" in the last text field and click Order', ['sent with=Olives b=x']],
  ['PORTAL', 'I want to change my password', ['Change password']],
  ['PORTAL', 'Open the page for tracking a parcel', ['Track a parcel']],
  ['FEED', 'Bookmark the post by Author47', ['saved 47']],
  ...['Sign out', 'Refund', 'Print', 'Checkout', 'Export', 'Share'].map((absent) => ['ABSENT', `click ${absent}`, []]),
  ...Object.entries(PARAPHRASES).map(([name, words]) => ['LINKS', `click ${words}`, [name]]),
  ['COVERED', 'Change my city to Porto', ['rejected', 'sent city=Porto']],
  ['QUEUE', 'Drag Dry up two places', ['Wash Dry Iron Fold']],
  ['QUEUE', 'Sort the list alphabetically', ['Dry Fold Iron Wash']],
];
