import { each, FOOTER, header, options } from './markup';

/** Whole pages as everyday sites have them, with their menus and footers. */
export const EVERYDAY = {
  CART: {
    html: `${header('Deals', 'Orders', 'Account')}<main><h1>Your basket</h1><ul>${each(
      [
        ['Trail running shoes', '£84.00'],
        ['Merino socks', '£12.00'],
        ['Water bottle 750 ml', '£15.50'],
      ],
      ([name, price]) =>
        `<li><h3>${name}</h3><p>In stock</p><b>${price}</b> <label>Qty <select onchange="did('qty ${name}', this.value)">${options(1, 2, 3, 4)}</select></label>
        <button onclick="did('remove ${name}'); this.parentNode.remove()">Remove</button> <button onclick="did('later ${name}'); this.parentNode.remove()">Save for later</button>`,
    )}</ul><form><input name=promo placeholder="Promo code"><button>Apply</button></form><button onclick="did('checkout')">Proceed to checkout</button></main>${FOOTER}`,
    errands: [
      ['Take the socks out of my basket', ['remove Merino socks']],
      ['Change the quantity of the water bottle to 3', ['qty Water bottle 750 ml 3']],
      ['Save the running shoes for later', ['later Trail running shoes']],
      ['Use the promo code WINTER10', ['sent promo=WINTER10']],
      ['Remove the tent from the basket', []],
    ],
  },
  FILTERS: {
    html: `${header('Women', 'Men', 'Sale')}<aside><h2>Filters</h2><h3>Brand</h3>${each(['Northpeak (12)', 'Alder (7)', 'Corvus (3)'], (name) => `<div><label><input type=checkbox onchange="did('${name}', this.checked)"> ${name}</label></div>`)}
      <h3>Size</h3>${each(['S', 'M', 'L', 'XL'], (size) => `<button aria-pressed=false onclick="this.ariaPressed = true; did('size ${size}')">${size}</button>`)}
      <div><label><input type=checkbox onchange="did('stock', this.checked)"> In stock only</label></div></aside>
      <main><label>Sort by <select onchange="did(this.value)">${options('Featured', 'Price: low to high', 'Price: high to low', 'Newest')}</select></label>
      ${each(['Rain jacket', 'Fleece hoodie', 'Down vest'], (name, i) => `<div class=product><a href=# onclick="did('open ${name}')">${name}</a><p>$${59 + i * 20}</div>`)}</main>`,
    errands: [
      ['Filter by the brand Alder', ['Alder (7) true']],
      ['Sort by price, cheapest first', ['Price: low to high']],
      ['Only show items that are in stock', ['stock true']],
      ['Select size M', ['size M']],
    ],
  },
  PRODUCT: {
    html: `${header('Home', 'Cart')}<h1>Classic tee</h1><p>$24.00</p><form><fieldset><legend>Color</legend>${each(['Black', 'White', 'Navy'], (name, i) => `<label><input type=radio name=color value=${name} ${i ? '' : 'checked'}>${name}</label>`)}</fieldset>
      <label>Size <select name=size required><option value="">Select a size${options('Small', 'Medium', 'Large')}</select></label>
      <label>Quantity <input name=qty type=number value=1></label><button>Add to bag</button> <button type=button onclick="did('wish')">Add to wish list</button></form>${FOOTER}`,
    errands: [
      ['Add this to my bag in navy, size large', ['sent color=Navy size=Large qty=1']],
      ['I want 2 of these in White, Medium', ['sent color=White size=Medium qty=2']],
      ['Put it on my wish list', ['wish']],
    ],
  },
  WEBMAIL: {
    html: `<nav><button onclick="show('#new')">Compose</button> ${each(['Inbox', 'Sent', 'Drafts', 'Trash'], (name) => `<a href=# onclick="did('folder ${name}')">${name}</a> `)}</nav>
      <div role=toolbar>${each(['Archive', 'Delete', 'Mark as read'], (name) => `<button onclick="for (const box of document.querySelectorAll(':checked')) { did('${name}', box.value); box.closest('tr').remove(); }">${name}</button>`)}</div>
      <table>${each(
        [
          ['Priya Nair', 'Budget review', 'Mar 3'],
          ['LinkUp', 'You have 4 new views', 'Mar 2'],
          ['Marco Rossi', 'Dinner plans', 'Mar 2'],
          ['LinkUp', 'Jobs for you', 'Feb 27'],
        ],
        ([from, subject, day]) =>
          `<tr><td><input type=checkbox aria-label=Select value="${subject}"><td>${from}<td><a href=# onclick="did('open ${subject}')">${subject}</a><td>${day}`,
      )}</table>
      <form id=new role=dialog aria-label="New message" hidden><p><input name=to aria-label=To><p><input name=subject placeholder=Subject><p><textarea name=body aria-label="Message body"></textarea><p><button>Send</button></form>`,
    errands: [
      ['Delete all the emails from LinkUp', ['Delete You have 4 new views', 'Delete Jobs for you']],
      ["Mark Priya's email as read", ['Mark as read Budget review']],
      [
        'Write an email to sam@example.org with the subject "Keys" saying I left them at reception',
        ['sent to=sam@example.org subject=Keys body=I left them at reception'],
      ],
      ['Open the email about dinner', ['open Dinner plans']],
      ['Archive the email from Helen', []],
    ],
  },
  NOTIFICATIONS: {
    html: `${header('Profile', 'Security')}<h1>Notifications</h1>${each(
      [
        ['Weekly digest', 'A summary of activity every Monday', true],
        ['Product updates', 'News about features', true],
        ['Mentions', 'When someone mentions you', false],
        ['Marketing emails', 'Offers from us and our partners', true],
      ],
      ([name, about, on], i) =>
        `<div class=setting><div><div id=s${i}>${name}</div><small>${about}</small></div><button role=switch aria-labelledby=s${i} aria-checked=${on} style="width:40px;height:20px" onclick="this.ariaChecked = this.ariaChecked !== 'true'; did('${name}', this.ariaChecked)"></button></div>`,
    )}`,
    errands: [
      ['Stop sending me marketing emails', ['Marketing emails false']],
      ['Turn off the weekly digest and product updates', ['Product updates false', 'Weekly digest false']],
      ['Turn off all notifications', ['Weekly digest false', 'Product updates false', 'Marketing emails false']],
      ['Enable SMS alerts', []],
    ],
  },
  PROFILE: {
    html: `${header('Dashboard', 'Log out')}<h1>Edit profile</h1><form><p><label>Display name <input name=name value="Kit"></label><p><label>Job title <input name=job value="Analyst"></label>
      <p><label>Time zone <select name=zone>${options('(GMT+00:00) London', '(GMT+01:00) Berlin', '(GMT-05:00) New York')}</select></label>
      <p><label>Bio <textarea name=bio></textarea></label><p><button type=button>Cancel</button> <button>Save changes</button></form>`,
    errands: [
      ['Update my job title to senior analyst', ['sent name=Kit job=senior analyst zone=(GMT+00:00) London']],
      ['Switch my time zone to Berlin and save', ['sent name=Kit job=Analyst zone=(GMT+01:00) Berlin']],
      [
        'Change my display name to Kit Marlowe and my bio to "Writes plays"',
        ['sent name=Kit Marlowe job=Analyst zone=(GMT+00:00) London bio=Writes plays'],
      ],
      ['Change my phone number to 555 0100 222', []],
    ],
  },
  ACCOUNT: {
    html: `<h1>Personal info</h1>${each(
      [
        ['Legal name', 'Dana Whit'],
        ['Email address', 'dana@old.example'],
        ['Phone number', 'Not provided'],
      ],
      ([name, value]) =>
        `<section class=row><h3>${name}</h3><p>${value}</p><button onclick="this.nextSibling.hidden = false; this.hidden = true">Edit</button><form hidden><input name="${name}" aria-label="${name}"><button>Save</button></form></section>`,
    )}`,
    errands: [
      ['Change my email address to dana@new.example', ['sent Email address=dana@new.example']],
      ['Set my phone number to 07700 900123 and save it', ['sent Phone number=07700 900123']],
    ],
  },
  RESTAURANT: {
    html: `${header('Menu', 'About')}<h1>Reserve a table</h1><form><p><label>Party size <select name=party>${options('1 person', '2 people', '3 people', '4 people', '5 people')}</select></label>
      <p><label>Date <input type=date name=date required></label><p><label>Time <select name=time>${options('6:00 PM', '6:30 PM', '7:00 PM', '7:30 PM')}</select></label>
      <p><label>Name <input name=name required></label><p><label>Special requests <textarea name=notes></textarea></label><p><button>Reserve</button></form>`,
    errands: [
      [
        'Book a table for four on 12 June 2031 at 7pm under the name Okafor',
        ['sent party=4 people date=2031-06-12 time=7:00 PM name=Okafor'],
      ],
      [
        'Reserve for 2 people, May 5 2031, 6:30 PM, name Lena Fox',
        ['sent party=2 people date=2031-05-05 time=6:30 PM name=Lena Fox'],
      ],
      ['Book a table for 3 on 12 June 2031 at 11pm for Okafor', []],
    ],
  },
  HOTEL: {
    html: `${header('Stays', 'Flights')}<form><input name=where placeholder="Where are you going?"> <label>Check-in <input type=date name=in></label> <label>Check-out <input type=date name=out></label>
      <label>Guests <input type=number name=guests value=1></label> <button>Search</button></form>${FOOTER}`,
    errands: [
      [
        'Find a hotel in Vienna from 3 May 2031 to 7 May 2031 for 2 guests',
        ['sent where=Vienna in=2031-05-03 out=2031-05-07 guests=2'],
      ],
      ['Search for places to stay in Porto', ['sent where=Porto guests=1']],
    ],
  },
  SLOTS: {
    html: `<h1>Choose an appointment</h1>${each(
      ['Monday 9 June', 'Tuesday 10 June'],
      (day) =>
        `<div class=day><h3>${day}</h3>${each(['09:00', '10:30', '14:00'], (time) => `<button ${day[0] === 'M' && time === '14:00' ? 'disabled' : ''} onclick="window.slot = '${day} ${time}'; $('#ok').disabled = false; this.ariaPressed = true">${time}</button> `)}</div>`,
    )}<button id=ok disabled onclick="did(slot)">Confirm appointment</button>`,
    errands: [
      ['Book the 10:30 slot on Tuesday', ['Tuesday 10 June 10:30']],
      ['Pick 09:00 on Monday and confirm', ['Monday 9 June 09:00']],
      ['Book Monday at 14:00', []],
    ],
  },
  WIZARD: {
    html: `<h1>Get a quote</h1><form><div id=p1><h2>Step 1 of 3</h2><label>Full name <input name=name></label> <label>Email <input name=email type=email></label> <button type=button onclick="show('#p1', false); show('#p2')">Next</button></div>
      <div id=p2 hidden><h2>Step 2 of 3</h2><label>Postcode <input name=postcode></label> <label>Property type <select name=type><option value="">Select${options('Flat', 'House')}</select></label> <button type=button>Back</button> <button type=button onclick="show('#p2', false); show('#p3')">Next</button></div>
      <div id=p3 hidden><h2>Step 3 of 3</h2><p>Check your answers.</p><button type=button>Back</button> <button>Get my quote</button></div></form>`,
    errands: [
      [
        'Get a quote for Ravi Shah, ravi@example.org, postcode LS1 4AP, property type House',
        ['sent name=Ravi Shah email=ravi@example.org postcode=LS1 4AP type=House'],
      ],
      [
        'Enter Ravi Shah as the name, click Next, choose Flat, click Next and then Get my quote',
        ['sent name=Ravi Shah type=Flat'],
      ],
    ],
  },
  TODO: {
    html: `<h1>todos</h1><input placeholder="What needs to be done?" onkeydown="if (event.key === 'Enter') { did('new', this.value); $('ul').append(this.value); this.value = ''; }">
      <ul>${each(['Water the plants', 'Pay rent', 'Call the dentist'], (name) => `<li><input type=checkbox onchange="did('done ${name}')"><label>${name}</label> <button class=destroy aria-label=Delete onclick="did('delete ${name}'); this.parentNode.remove()">×</button>`)}</ul>
      <a href=# onclick="did('all')">All</a> <a href=# onclick="did('active')">Active</a> <a href=# onclick="did('completed')">Completed</a> <button onclick="did('cleared')">Clear completed</button>`,
    errands: [
      ['Add "Buy stamps" to my list', ['new Buy stamps']],
      ['Add a task to renew my passport', ['new renew my passport']],
      ['Tick off the dentist one', ['done Call the dentist']],
      ['Delete pay rent', ['delete Pay rent']],
      ['Clear completed', ['cleared']],
    ],
  },
  INVOICES: {
    html: `${header('Clients', 'Reports')}<h1>Invoices</h1><table><thead><tr><th>Invoice<th>Client<th>Issued<th>Amount<th>Status<th></thead><tbody>${each(
      [
        ['INV-1041', 'Birch & Co', '2031-01-12', '$1,250.00', 'Paid'],
        ['INV-1042', 'Halden', '2031-02-03', '$480.00', 'Overdue'],
        ['INV-1043', 'Birch & Co', '2031-03-20', '$2,900.00', 'Open'],
        ['INV-1044', 'Moxie', '2031-03-02', '$75.00', 'Paid'],
      ],
      (row) =>
        `<tr>${each(row, (cell) => `<td>${cell}`)}<td><a href=# onclick="did('download ${row[0]}')">Download</a> <button onclick="did('remind ${row[0]}')">Send reminder</button>`,
    )}</table>`,
    errands: [
      ['Download the latest invoice', ['download INV-1043']],
      ['Send a reminder for the overdue invoice', ['remind INV-1042']],
      ['Download invoice 1044', ['download INV-1044']],
      ['Download all paid invoices', ['download INV-1041', 'download INV-1044']],
      ['Download the overdue invoice from Moxie', []],
    ],
  },
  MEMBERS: {
    html: `<h1>Team</h1><button onclick="$('dialog').showModal()">Invite member</button><table><tr><th>Member<th>Role<th>${each(
      [
        ['Joy Adeyemi', 'Admin'],
        ['Ben Carter', 'Viewer'],
        ['Ben Ortiz', 'Editor'],
      ],
      ([name, role]) =>
        `<tr><td>${name}<td><select aria-label=Role onchange="did('${name}', this.value)">${each(['Admin', 'Editor', 'Viewer'], (other) => `<option ${other === role ? 'selected' : ''}>${other}`)}</select><td><button onclick="window.who = '${name}'; $('#sure').showModal()">Remove</button>`,
    )}</table>
      <dialog><form onsubmit="this.parentNode.close()"><h2>Invite a teammate</h2><label>Email <input name=email type=email></label> <label>Role <select name=role>${options('Viewer', 'Editor', 'Admin')}</select></label> <button type=button>Cancel</button> <button>Send invite</button></form></dialog>
      <dialog id=sure><h2>Remove member</h2><p>They will lose access at once.</p><button onclick="this.parentNode.close()">Cancel</button> <button onclick="did('removed', who); this.parentNode.close()">Remove member</button></dialog>`,
    errands: [
      ['Make Ben Carter an editor', ['Ben Carter Editor']],
      ['Invite zoe@example.org as an Editor', ['sent email=zoe@example.org role=Editor']],
      ['Remove Ben Ortiz from the team', ['removed Ben Ortiz']],
      ["Change Joy's role to Viewer", ['Joy Adeyemi Viewer']],
    ],
  },
  FILES: {
    html: `<h1>My files</h1><button onclick="ask('folder', 'Folder name', 'Create')">New folder</button><div role=list>${each(
      [
        ['Budget.xlsx', '48 KB'],
        ['Holiday.mov', '310 MB'],
        ['Notes.txt', '2 KB'],
      ],
      ([name, size]) =>
        `<div role=listitem><span>${name}</span> <span>${size}</span> <button aria-label="More options" aria-haspopup=menu onclick="window.file = '${name}'; show('[role=menu]')">⋮</button></div>`,
    )}</div><div role=menu hidden onclick="this.hidden = true"><div role=menuitem onclick="ask(file, 'New name', 'OK')">Rename</div><div role=menuitem onclick="did('download', file)">Download</div><div role=menuitem onclick="did('trash', file)">Move to trash</div></div>
      <dialog></dialog><script>function ask(key, label, button) { $('dialog').innerHTML = '<form onsubmit="this.parentNode.close()"><label>' + label + ' <input name="' + key + '"></label><button>' + button + '</button></form>'; $('dialog').showModal(); }</script>`,
    errands: [
      ['Rename Notes.txt to Ideas.txt', ['sent Notes.txt=Ideas.txt']],
      ['Create a new folder called Receipts', ['sent folder=Receipts']],
      ['Delete the largest file', ['trash Holiday.mov']],
      ['Move Budget.xlsx to the trash', ['trash Budget.xlsx']],
    ],
  },
  CONTACT: {
    html: `${header('Products', 'Support')}<form role=search><input type=search name=q placeholder=Search></form><h1>Contact us</h1><form><p><label>Your name <input name=name required></label><p><label>Your email <input name=email type=email required></label>
      <p><label>Topic <select name=topic>${options('General', 'Billing', 'Technical support')}</select></label><p><label>How can we help? <textarea name=text required></textarea></label><p><button>Send message</button></form>
      <footer><form><input name=news type=email placeholder="Email for our newsletter"><button>Subscribe</button></form></footer>`,
    errands: [
      [
        'Send them a billing question from Ida Berg, ida@example.org, saying I was charged twice',
        ['sent name=Ida Berg email=ida@example.org topic=Billing text=I was charged twice'],
      ],
      ['Subscribe to the newsletter with ida@example.org', ['sent news=ida@example.org']],
      ['Search this site for return policy', ['sent q=return policy']],
    ],
  },
  PLANS: {
    html: `${header('Features', 'Sign in')}<h1>Pricing</h1><div role=radiogroup>${each(['Monthly', 'Yearly'], (name, i) => `<button role=radio aria-checked=${!i} onclick="for (const other of this.parentNode.children) other.ariaChecked = other === this; did('${name}')">${name}</button>`)}</div>
      <div>${each(
        [
          ['Starter', 9],
          ['Team', 29],
          ['Business', 79],
        ],
        ([name, price]) =>
          `<div class=plan><h2>${name}</h2><p>$${price} per month</p><ul><li>Unlimited projects<li>Email support</ul><button onclick="did('plan ${name}')">Get started</button></div>`,
      )}</div>`,
    errands: [
      ['Choose the Team plan', ['plan Team']],
      ['Switch to yearly billing and pick the cheapest plan', ['Yearly', 'plan Starter']],
      ['Choose the Enterprise plan', []],
    ],
  },
  ISSUE: {
    html: `${header('Code', 'Issues')}<h1>Crash on start-up #412</h1><article><b>mara</b><p>It crashes when the config is empty.</p></article>
      <form><textarea name=comment placeholder="Leave a comment"></textarea><button type=button onclick="did('closed')">Close issue</button> <button>Comment</button></form>
      <aside>${each(
        [
          ['Assignee', ['mara', 'tobias', 'yuki']],
          ['Labels', ['bug', 'docs', 'question']],
        ],
        ([name, values]) =>
          `<div><button aria-haspopup=listbox aria-expanded=false onclick="this.nextSibling.hidden = false; this.ariaExpanded = true">${name}</button><ul role=listbox hidden>${each(values, (value) => `<li role=option onclick="did('${name} ${value}'); this.parentNode.hidden = true; this.parentNode.previousSibling.append(': ${value}')">${value}`)}</ul></div>`,
      )}</aside>`,
    errands: [
      ['Comment "Fixed in 2.1" and close the issue', ['sent comment=Fixed in 2.1', 'closed']],
      ['Assign this to yuki', ['Assignee yuki']],
      ['Add the bug label', ['Labels bug']],
    ],
  },
  PLAYLIST: {
    html: `<h1>Evening mix</h1><button onclick="did('shuffle')">Shuffle</button><ol>${each(
      [
        ['Harbour Lights', 'The Quays', '3:41'],
        ['Slow Train', 'Ola Minde', '6:02'],
        ['Paper Moon', 'The Quays', '2:58'],
      ],
      ([title, artist, length]) =>
        `<li><button aria-label="Play ${title}" onclick="did('play ${title}')">▶</button> <span>${title}</span> <a href=# onclick="did('artist ${artist}')">${artist}</a> <span>${length}</span> <button aria-label=Like aria-pressed=${title === 'Paper Moon'} onclick="this.ariaPressed = this.ariaPressed !== 'true'; did('like ${title}', this.ariaPressed)">♡</button>`,
    )}</ol>`,
    errands: [
      ['Play Slow Train', ['play Slow Train']],
      ['Like every song by The Quays', ['like Harbour Lights true']],
      ['Play the longest track', ['play Slow Train']],
      ['Unlike Paper Moon', ['like Paper Moon false']],
    ],
  },
  TRANSFER: {
    html: `${header('Accounts', 'Cards')}<h1>Move money</h1><form>${each(['From', 'To'], (name) => `<p><label>${name} account <select name=${name}><option value="">Choose${each(['Checking', 'Savings', 'Holiday fund'], (account, i) => `<option value="${account}">${account} ••${4410 + i}`)}</select></label>`)}
      <p><label>Amount <input name=amount inputmode=decimal></label><p><label>Memo (optional) <input name=memo></label><p><button>Review transfer</button></form>`,
    errands: [
      ['Transfer $250 from Checking to Savings', ['sent From=Checking To=Savings amount=250']],
      ['Move 40 from savings to the holiday fund', ['sent From=Savings To=Holiday fund amount=40']],
    ],
  },
  FEEDBACK: {
    html: `<h1>How did we do?</h1><form><fieldset><legend>Overall rating</legend>${each([1, 2, 3, 4, 5], (stars) => `<label><input type=radio name=stars value=${stars}>${stars} star${stars > 1 ? 's' : ''}</label>`)}</fieldset>
      <fieldset><legend>Would you recommend us?</legend>${each(['Yes', 'No'], (answer) => `<label><input type=radio name=recommend value=${answer}>${answer}</label>`)}</fieldset>
      <label>Comments <textarea name=text></textarea></label><button>Submit feedback</button></form>`,
    errands: [
      ['Give it 4 stars with the comment "Quick delivery"', ['sent stars=4 text=Quick delivery']],
      ['Rate 5 stars, answer Yes to the recommend question and submit', ['sent stars=5 recommend=Yes']],
    ],
  },
  ORDERS: {
    html: `${header('Shop', 'Help')}<h1>Your orders</h1>${each(
      [
        ['#70012', 'Desk lamp', 'Delivered 2 March', 'Return item'],
        ['#70188', 'Office chair', 'Arriving Friday', 'Track package'],
        ['#70240', 'Monitor stand', 'Not yet shipped', 'Cancel order'],
      ],
      ([number, item, state, action]) =>
        `<div class=order><div class=head>Order ${number}</div><div class=body><b>${state}</b><p><a href=# onclick="did('open ${item}')">${item}</a></div><div class=actions><button onclick="did('${action} ${item}')">${action}</button> <button onclick="did('again ${item}')">Buy it again</button></div></div>`,
    )}`,
    errands: [
      ['Track my office chair', ['Track package Office chair']],
      ['Cancel order 70240', ['Cancel order Monitor stand']],
      ['I need to return the desk lamp', ['Return item Desk lamp']],
      ['Cancel the office chair order', []],
    ],
  },
  EVENT: {
    html: `<h1>Calendar</h1><button onclick="$('dialog').showModal()">New event</button><ul><li>Stand-up, 09:00<li>Lunch with Bo, 12:30</ul>
      <dialog><form onsubmit="this.parentNode.close()"><input name=title placeholder="Add title"> <label>Date <input type=date name=date></label> <label>Start <input type=time name=start></label> <label>End <input type=time name=end></label>
      <label>Location <input name=place></label> <label><input type=checkbox name=allday> All day</label> <button>Save</button></form></dialog>`,
    errands: [
      [
        'Create an event called "Design review" on 8 April 2031 from 2pm to 3pm',
        ['sent title=Design review date=2031-04-08 start=14:00 end=15:00'],
      ],
      ['Add an all day event titled Offsite on 2031-09-01', ['sent title=Offsite date=2031-09-01 allday=on']],
    ],
  },
  NEWSLETTERS: {
    html: `<h1>Your subscriptions</h1>${each(
      [
        ['Morning Briefing', true],
        ['Cooking', false],
        ['Science Weekly', true],
      ],
      ([name, on]) =>
        `<div class=card><h3>${name}</h3><p>Sent to your inbox.</p><button onclick="did(this.innerText, '${name}'); this.innerText = this.innerText === 'Subscribe' ? 'Unsubscribe' : 'Subscribe'">${on ? 'Unsubscribe' : 'Subscribe'}</button></div>`,
    )}`,
    errands: [
      ['Unsubscribe from Science Weekly', ['Unsubscribe Science Weekly']],
      ['Sign me up for the cooking newsletter', ['Subscribe Cooking']],
      ['Unsubscribe from everything', ['Unsubscribe Morning Briefing', 'Unsubscribe Science Weekly']],
    ],
  },
  SHIPPING: {
    html: `<h1>Delivery</h1><form><p><label>Street address <input name=street></label><p><label>City <input name=city></label> <label>ZIP code <input name=zip></label>
      <fieldset><legend>Shipping method</legend>${each(
        [
          ['Standard', '5–7 days', '$4.99'],
          ['Express', '2 days', '$12.99'],
          ['Overnight', 'next day', '$24.99'],
        ],
        ([name, time, price]) =>
          `<div><label><input type=radio name=method value=${name}> ${name} (${time}) ${price}</label></div>`,
      )}</fieldset><p><label><input type=checkbox name=gift> This order is a gift</label><p><button>Continue to payment</button></form>`,
    errands: [
      [
        'Ship it to 14 Elm Street, Dayton, 45402 with express shipping',
        ['sent street=14 Elm Street city=Dayton zip=45402 method=Express'],
      ],
      ['Choose the cheapest shipping option, mark it as a gift and continue', ['sent method=Standard gift=on']],
    ],
  },
  GROCERIES: {
    html: `${header('Aisles', 'Offers')}<h1>Trolley</h1>${each(
      [
        ['Whole milk', 2],
        ['Free range eggs', 1],
        ['Sourdough loaf', 1],
      ],
      ([name, count]) =>
        `<div class=line><div class=title>${name}</div><div><button aria-label="Decrease quantity" onclick="bump(this.nextSibling, -1, '${name}')">−</button><span>${count}</span><button aria-label="Increase quantity" onclick="bump(this.previousSibling, 1, '${name}')">+</button></div><a href=# onclick="did('drop ${name}'); this.parentNode.remove()">Delete</a></div>`,
    )}<script>function bump(shown, by, name) { shown.innerText = +shown.innerText + by; log.length = 0; did(name, shown.innerText); }</script>`,
    errands: [
      ['Change the eggs to 3', ['Free range eggs 3']],
      ['Get rid of the sourdough', ['drop Sourdough loaf']],
      ['Remove the oat milk', []],
      ['Set the milk quantity to 4', ['Whole milk 4']],
    ],
  },
  JOBS: {
    html: `<form><input name=what placeholder="Job title or keyword"> <input name=where placeholder="City or postcode"> <label><input type=checkbox name=remote> Remote</label> <button>Find jobs</button></form>
      <ul>${each(
        [
          ['Data engineer', 'Norda', '£62,000'],
          ['Product designer', 'Finch', '£55,000'],
          ['Data analyst', 'Finch', '£41,000'],
        ],
        ([title, firm, pay]) =>
          `<li><h2><a href=# onclick="did('open ${title}')">${title}</a></h2><p>${firm} · ${pay} a year</p><button onclick="did('apply ${title}')">Easy apply</button> <button aria-label="Save job" onclick="did('save ${title}')">♡</button>`,
      )}</ul>`,
    errands: [
      ['Search for nurse jobs in Leeds', ['sent what=nurse where=Leeds']],
      ['Save the data job at Finch', ['save Data analyst']],
      ['Apply for the product designer role', ['apply Product designer']],
      ['Open the best paid job', ['open Data engineer']],
    ],
  },
  PRIVACY: {
    html: `${header('General', 'Billing')}<h1>Privacy</h1><form><fieldset><legend>Who can see my profile</legend>${each(['Everyone', 'Friends', 'Only me'], (name, i) => `<label><input type=radio name=see value="${name}" ${i ? '' : 'checked'}> ${name}</label>`)}</fieldset>
      <p><label><input type=checkbox name=ads checked> Show personalised ads</label><p><label><input type=checkbox name=place> Share my location</label>
      <p><label>Language <select name=lang>${options('English', 'Deutsch', 'Español')}</select></label><p><button>Save settings</button></form>`,
    errands: [
      ['Disable personalised ads', ['sent see=Everyone lang=English']],
      ['Make my profile visible to friends only', ['sent see=Friends ads=on lang=English']],
      ['Change the language to Deutsch', ['sent see=Everyone ads=on lang=Deutsch']],
      ['Change the language to Italian', []],
    ],
  },
  TRAINS: {
    html: `<h1>Buy train tickets</h1><form><label>Leaving from <input name=a></label> <label>Going to <input name=b></label> ${each(['Single', 'Return'], (name, i) => `<label><input type=radio name=kind value=${name} ${i ? '' : 'checked'}>${name}</label>`)}
      <label>Outbound date <input type=date name=out></label> <label>Adults <select name=adults>${options(1, 2, 3)}</select></label> <label>Children <select name=kids>${options(0, 1, 2, 3)}</select></label> <button>Get times and prices</button></form>`,
    errands: [
      [
        'Find trains from York to Bath on 2 May 2031',
        ['sent a=York b=Bath kind=Single out=2031-05-02 adults=1 kids=0'],
      ],
      [
        'Search for a return from Derby to Hull on 9 July 2031 for two adults and 1 child',
        ['sent a=Derby b=Hull kind=Return out=2031-07-09 adults=2 kids=1'],
      ],
    ],
  },
  REQUESTS: {
    html: `<h1>Leave requests</h1><table><thead><tr><th>Employee<th>Type<th>Days<th></thead><tbody>${each(
      [
        ['Nadia Karim', 'Holiday', 10],
        ['Tom Field', 'Sick leave', 2],
        ['Eva Lind', 'Holiday', 3],
      ],
      (row) =>
        `<tr>${each(row, (cell) => `<td>${cell}`)}<td>${each(['Approve', 'Decline'], (verb) => `<button onclick="did('${verb} ${row[0]}'); this.closest('tr').remove()">${verb}</button> `)}`,
    )}</table>`,
    errands: [
      ["Approve Tom's request", ['Approve Tom Field']],
      ["Reject Nadia's holiday", ['Decline Nadia Karim']],
      ['Approve all requests under 5 days', ['Approve Tom Field', 'Approve Eva Lind']],
      ['Approve everyone except Nadia', ['Approve Tom Field', 'Approve Eva Lind']],
      ['Decline all parental leave requests', []],
    ],
  },
  CHAT: {
    html: `<nav><ul>${each(['general', 'design', 'Hugo Marsh'], (name) => `<li><a href=# onclick="$('h1').innerText = window.room = '${name}'">${name}</a>`)}</ul></nav><main><h1>general</h1><p><b>Ana</b> Morning all</p>
      <form onsubmit="did('in', $('h1').innerText)"><input name=text aria-label=Message><button>Send</button></form></main>`,
    errands: [
      ['Send "Running late" to Hugo Marsh', ['in Hugo Marsh', 'sent text=Running late']],
      ['Go to the design channel and post "New mockups are up"', ['in design', 'sent text=New mockups are up']],
      ['Send a message saying good morning', ['in general', 'sent text=good morning']],
    ],
  },
  ADDRESSES: {
    html: `<h1>Saved addresses</h1><button onclick="show('form')">Add a new address</button>${each(
      [
        ['Home', '3 Mill Lane, Ely'],
        ['Work', '80 King Street, Luton'],
      ],
      ([name, address]) =>
        `<div class=tile><h3>${name}</h3><p>${address}</p>${each(['Edit', 'Remove', 'Set as default'], (verb) => `<a href=# onclick="did('${verb} ${name}')">${verb}</a> `)}</div>`,
    )}<form hidden><label>Address line 1 <input name=line></label><label>Town <input name=town></label><label>Postcode <input name=code></label><button>Save address</button></form>`,
    errands: [
      ['Make my work address the default', ['Set as default Work']],
      ['Delete my home address', ['Remove Home']],
      ['Add the address 7 Oak Road, Bristol, BS1 5TR', ['sent line=7 Oak Road town=Bristol code=BS1 5TR']],
    ],
  },
  EXPENSE: {
    html: `<h1>New expense</h1><form><div><span>Merchant</span><input name=shop></div><div><span>Total</span><input name=total type=number step=0.01></div><div><span>Category</span><select name=kind><option value="">—${options('Meals', 'Travel', 'Software')}</select></div>
      <div><span>Date</span><input name=day placeholder="MM/DD/YYYY"></div><button type=button>Save draft</button> <button>Submit expense</button></form>`,
    errands: [
      [
        'Log a $42.50 travel expense from Metrocab on March 4, 2031',
        ['sent shop=Metrocab total=42.5 kind=Travel day=03/04/2031'],
      ],
      ['Submit an expense: merchant Figtree, total 18, category Meals', ['sent shop=Figtree total=18 kind=Meals']],
    ],
  },
  MEMBERSHIP: {
    html: `${header('Browse', 'My list')}<h1>Membership</h1><p>Premium, renews on 1 June</p><button onclick="did('plans')">Change plan</button> <button onclick="$('dialog').showModal()">Cancel membership</button>
      <h2>Devices</h2><ul>${each(['Living room TV', 'Old iPad', 'Pixel 8'], (name) => `<li>${name} <button onclick="did('out ${name}'); this.parentNode.remove()">Sign out</button>`)}</ul>
      <dialog><p>Are you sure you want to leave?</p><button onclick="this.parentNode.close()">Keep membership</button> <button onclick="did('cancelled'); this.parentNode.close()">Finish cancellation</button></dialog>${FOOTER}`,
    errands: [
      ['Cancel my membership', ['cancelled']],
      ['Sign out the old iPad', ['out Old iPad']],
      ['Pause my membership', []],
    ],
  },
  FRIENDS: {
    html: `<h1>People</h1>${each(
      [
        ['Lars Holm', 'Follow'],
        ['Mei Tan', 'Following'],
        ['Omar Aziz', 'Follow'],
      ],
      ([name, state]) =>
        `<div class=person><a href=# onclick="did('profile ${name}')">${name}</a><p>12 mutual friends</p><button onclick="this.innerText = this.innerText === 'Follow' ? 'Following' : 'Follow'; did(this.innerText, '${name}')">${state}</button></div>`,
    )}`,
    errands: [
      ['Follow Lars and Omar', ['Following Lars Holm', 'Following Omar Aziz']],
      ['Unfollow Mei', ['Follow Mei Tan']],
      ["Show me Omar's profile", ['profile Omar Aziz']],
      ['Follow everyone', ['Following Lars Holm', 'Following Omar Aziz']],
    ],
  },
  RSVP: {
    html: `<h1>Sam and Alex are getting married</h1><form><label>Your name <input name=name required></label><p>Will you attend?</p>${each(['Accept with pleasure', 'Decline with regret'], (name) => `<label><input type=radio name=answer value=${name.split(' ')[0]} required> ${name}</label>`)}
      <label>Meal <select name=meal>${options('Beef', 'Fish', 'Vegetarian')}</select></label><label>Allergies <input name=allergies></label><button>Send RSVP</button></form>`,
    errands: [
      [
        'Accept the invitation as Jo March with the vegetarian meal',
        ['sent name=Jo March answer=Accept meal=Vegetarian'],
      ],
      ['Put Jo March as the name, pick Decline and send it', ['sent name=Jo March answer=Decline meal=Beef']],
    ],
  },
  LOANS: {
    html: `${header('Catalogue', 'Events')}<h1>My loans</h1><table><tr><th>Title<th>Due<th>${each(
      [
        ['The Salt Path', '2031-04-18'],
        ['Piranesi', '2031-04-02'],
        ['Small Things Like These', '2031-05-01'],
      ],
      ([title, due]) =>
        `<tr><td><a href=# onclick="did('open ${title}')">${title}</a><td>${due}<td><button onclick="did('renew ${title}'); this.innerText = 'Renewed'; this.disabled = true">Renew</button>`,
    )}</table>${FOOTER}`,
    errands: [
      ['Renew Piranesi', ['renew Piranesi']],
      ['Renew all my books', ['renew The Salt Path', 'renew Piranesi', 'renew Small Things Like These']],
      ['Renew the book that is due first', ['renew Piranesi']],
      ['Renew Dune', []],
    ],
  },
  TAKEAWAY: {
    html: `<h1>Menu</h1>${each(
      [
        ['Margherita', 'Tomato, mozzarella', '9.50'],
        ['Diavola', 'Tomato, mozzarella, spicy salami', '11.00'],
        ['Garlic bread', 'With herbs', '4.00'],
      ],
      ([name, about, price]) =>
        `<div class=dish><h3>${name}</h3><p>${about}</p><span>€${price}</span> <button aria-label="Add ${name}" onclick="did('add ${name}'); $('output').value++">+</button></div>`,
    )}<p>Items: <output>0</output> <a href=# onclick="did('basket')">View basket</a>`,
    errands: [
      ['Add two margheritas and a garlic bread', ['add Margherita', 'add Margherita', 'add Garlic bread']],
      ['Add the pizza with salami', ['add Diavola']],
      ['Add a Diavola and a Hawaiian', []],
    ],
  },
  LIGHTS: {
    html: `<h1>Home</h1>${each(
      [
        ['Kitchen lights', 'checked'],
        ['Bedroom lights', ''],
        ['Porch lights', 'checked'],
        ['Heating', 'checked'],
      ],
      ([name, on]) =>
        `<div class=device><label>${name} <input type=checkbox role=switch ${on} onchange="did('${name}', this.checked)"></label></div>`,
    )}<label>Target temperature <input type=number value=19 onchange="did('heat', this.value)"></label>`,
    errands: [
      ['Switch the bedroom lights on', ['Bedroom lights true']],
      ['Turn off all the lights', ['Kitchen lights false', 'Porch lights false']],
      ['Turn on the garage lights', []],
      ['Set the temperature to 21', ['heat 21']],
    ],
  },
  TICKET: {
    html: `${header('Queue', 'Reports')}<h1>Printer is offline</h1><p>Reported by Gus Hale</p><form><label>Status <select name=status>${options('Open', 'Pending', 'Solved')}</select></label>
      <label>Priority <select name=priority>${options('Low', 'Normal', 'High')}</select></label><label>Internal note <textarea name=note></textarea></label><button>Update ticket</button></form>`,
    errands: [
      ['Mark this ticket as solved', ['sent status=Solved priority=Low']],
      ['Raise the priority to high', ['sent status=Open priority=High']],
      ['Add a note saying waiting for toner', ['sent status=Open priority=Low note=waiting for toner']],
      ['Change the priority to urgent', []],
    ],
  },
  CARS: {
    html: `<form><label>Pick-up location <input name=where></label> <label>Pick-up date <input type=date name=from></label> <label>Return date <input type=date name=to></label>
      <label><input type=checkbox name=auto> Automatic only</label> <button>Show cars</button></form>`,
    errands: [
      ['Rent a car in Faro from 1 August 2031 until 9 August 2031', ['sent where=Faro from=2031-08-01 to=2031-08-09']],
      ['Look for an automatic in Malaga', ['sent where=Malaga auto=on']],
    ],
  },
  CARDS: {
    html: `<h1>Payment methods</h1><ul>${each(
      ['Visa ending in 4242', 'Visa ending in 1881', 'Mastercard ending in 5100'],
      (name) =>
        `<li><span>${name}</span> <button onclick="did('default ${name}')">Make default</button> <button onclick="did('remove ${name}'); this.parentNode.remove()">Remove</button>`,
    )}</ul>`,
    errands: [
      ['Remove the card ending in 1881', ['remove Visa ending in 1881']],
      ['Make the Mastercard my default', ['default Mastercard ending in 5100']],
      ['Remove the Mastercard ending in 4242', []],
      ['Remove my Amex', []],
    ],
  },
  POSTS: {
    html: `<h1>Posts</h1><a href=# onclick="show('form')">Add new</a><table><thead><tr><th>Title<th>Status<th>Date<th></thead><tbody>${each(
      [
        ['Spring recipes', 'Published', '2031-03-01'],
        ['Kitchen tour', 'Draft', '2031-03-09'],
        ['Hello world', 'Draft', '2030-01-05'],
      ],
      (row) =>
        `<tr>${each(row, (cell) => `<td>${cell}`)}<td>${each(['Edit', 'Duplicate', 'Trash'], (verb) => `<button onclick="did('${verb} ${row[0]}')">${verb}</button> `)}`,
    )}</table><form hidden><input name=title aria-label=Title><button>Save draft</button></form>`,
    errands: [
      ['Delete all drafts', ['Trash Kitchen tour', 'Trash Hello world']],
      ['Edit the newest draft', ['Edit Kitchen tour']],
      ['Delete the oldest published post', ['Trash Spring recipes']],
      ['Make a copy of Kitchen tour', ['Duplicate Kitchen tour']],
      ['Delete all posts from before 2031', ['Trash Hello world']],
    ],
  },
};
