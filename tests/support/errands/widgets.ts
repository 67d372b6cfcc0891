import { each, FOOTER, header, options } from './markup';

const icon = (name, logged) => `<span class="icon ${name}" style="cursor:pointer" onclick="did('${logged}')"></span>`;
const press = (label, logged = label) =>
  `<div class=btn style="cursor:pointer" onclick="did('${logged}')">${label}</div>`;

/** Small pages with one purpose, many of them built from divs and bare icons. */
export const WIDGETS = {
  ALARMS: {
    html: `<h2>Alarms</h2>${each(
      [
        ['06:30', 'Gym', 'checked'],
        ['07:15', 'Work', 'checked'],
        ['09:00', 'Weekend', ''],
      ],
      ([time, name, on]) =>
        `<div class=alarm><b>${time}</b> <span>${name}</span> <input type=checkbox ${on} onchange="did('${name}', this.checked)"> ${icon('icon-trash', `delete ${name}`)}</div>`,
    )}`,
    errands: [
      ['Turn off the gym alarm', ['Gym false']],
      ['Enable the 09:00 alarm', ['Weekend true']],
      ['Delete the 7:15 alarm', ['delete Work']],
      ['Delete the alarms that are switched off', ['delete Weekend']],
      ['Turn off the school alarm', []],
    ],
  },
  PLAYER: {
    html: `<h2>Now playing</h2><p>Blue in Green</p><div>${icon('fa fa-step-backward', 'previous')} ${icon('fa fa-pause', 'pause')} ${icon('fa fa-step-forward', 'next')} ${icon('fa fa-volume-mute', 'mute')}</div><label>Volume <input type=range value=40 onchange="did('volume', this.value)"></label><label>Speed <select onchange="did('speed', this.value)">${options('1x', '1.5x', '2x')}</select></label>`,
    errands: [
      ['Pause the music', ['pause']],
      ['Turn the volume up to 70', ['volume 70']],
      ['Increase the volume by 10', ['volume 50']],
      ['Play it at 2x speed', ['speed 2x']],
      ['Pause it in ten minutes', []],
    ],
  },
  PARKING: {
    html: `${header('Zones', 'Help')}<h1>Pay for parking</h1><form><div>Number plate</div><input name=plate><div>Duration</div><select name=time>${options('30 minutes', '1 hour', '2 hours')}</select><label><input type=checkbox name=remind> Text me a reminder</label><button>Start session</button></form>${FOOTER}`,
    errands: [
      ['Park AB12CDE for 2 hours', ['sent plate=AB12CDE time=2 hours']],
      ['Start a session for plate KL55XYZ for one hour with a reminder', ['sent plate=KL55XYZ time=1 hour remind=on']],
      ['Start a session for plate KL55XYZ for the whole day', []],
    ],
  },
  SMALL_FRIENDS: {
    html: `<h1>Requests</h1>${each(
      [
        ['Omar Reyes', '12 mutual friends'],
        ['Lena Fox', '0 mutual friends'],
        ['Lena Marsh', '3 mutual friends'],
      ],
      ([name, about]) =>
        `<div class=person><div>${name}</div><small>${about}</small>${press('Confirm', `confirm ${name}`)}${press('Ignore', `ignore ${name}`)}</div>`,
    )}`,
    errands: [
      ["Accept Omar's friend request", ['confirm Omar Reyes']],
      ['Confirm Lena Marsh and ignore Lena Fox', ['confirm Lena Marsh', 'ignore Lena Fox']],
      ['Ignore anyone with no mutual friends', ['ignore Lena Fox']],
      ['Confirm Omar but not Lena Fox', ['confirm Omar Reyes']],
      ['Confirm Omar and Priya', ['confirm Omar Reyes']],
    ],
  },
  SHIRT: {
    html: `<h1>Linen shirt</h1><p>€39</p><div>Size</div><div class=sizes>${each(['S', 'M', 'L'], (size) => press(size, `size ${size}`))}</div><div>Colour</div><div class=colours>${each(['Sand', 'Navy'], (colour) => press(colour, `colour ${colour}`))}</div><button onclick="did('add')">Add to bag</button> ${icon('heart', 'wish')}`,
    errands: [
      ['Add the navy one in size M to my bag', ['size M', 'colour Navy', 'add']],
      ['Pick size L and add it to the bag', ['size L', 'add']],
      ['Add this shirt to my bag in green', []],
      ['Add it to my wishlist', ['wish']],
    ],
  },
  BACKUPS: {
    html: `<h1>Backups</h1><table><tr><th>Name<th>Size<th>Status<th>${each(
      [
        ['nightly-01', '4 GB', 'Complete'],
        ['nightly-02', '1 GB', 'Failed'],
        ['weekly-01', '9 GB', 'Complete'],
        ['weekly-02', '2 GB', 'Failed'],
      ],
      ([name, size, status]) =>
        `<tr><td>${name}<td>${size}<td>${status}<td><button onclick="did('restore ${name}')">Restore</button> <button onclick="did('delete ${name}')">Delete</button>`,
    )}</table><button onclick="did('now')">Back up now</button>`,
    errands: [
      ['Delete the failed backups', ['delete nightly-02', 'delete weekly-02']],
      ['Delete the biggest backup', ['delete weekly-01']],
      ['Restore weekly-01', ['restore weekly-01']],
      ['Back up every night', []],
      ['Run a backup now', ['now']],
      ['Restore nightly-01 to the staging server', []],
    ],
  },
  SMALL_FEEDBACK: {
    html: `<h2>How was your stay?</h2><div class=stars>${each([1, 2, 3, 4, 5], (n) => `<span class=star style="cursor:pointer" onclick="did('stars ${n}')">☆</span>`)}</div><form><textarea name=note placeholder="Tell us more"></textarea><label><input type=checkbox name=anon> Post anonymously</label><button>Send feedback</button></form>`,
    errands: [
      ['Give it 4 stars', ['stars 4']],
      ['Click the third star', ['stars 3']],
      ['Send feedback saying "Lovely room" anonymously', ['sent note=Lovely room anon=on']],
    ],
  },
  THERMOSTAT: {
    html: `<h2>Living room</h2><div class=dial><button onclick="did('temp', --$('b').innerText)">−</button><b>20</b>°<button onclick="did('temp', ++$('b').innerText)">+</button></div><div class=modes>${each(['Heat', 'Cool', 'Auto'], (mode) => press(mode))}</div><div><span>Eco mode</span><div class=toggle style="cursor:pointer;width:30px;height:16px;background:#ccc" onclick="did('eco', this.classList.toggle('on'))"></div></div><div><span>Child lock</span><div class="toggle on" style="cursor:pointer;width:30px;height:16px;background:#ccc" onclick="did('lock', this.classList.toggle('on'))"></div></div>`,
    errands: [
      ['Set the temperature to 22', ['temp 21', 'temp 22']],
      ['Switch to cool', ['Cool']],
      ['Turn on eco mode', ['eco true']],
      ['Turn off the child lock', ['lock false']],
      ['Raise the temperature by 2 degrees', ['temp 21', 'temp 22']],
    ],
  },
  SMALL_GROCERIES: {
    html: `<h1>Shopping list</h1><div><input id=new placeholder="Add an item"><button onclick="did('add', $('#new').value)">+</button></div><ul>${each(['Oat milk', 'Milk', 'Rye bread', 'Eggs'], (name) => `<li><input type=checkbox onchange="did('${name}', this.checked)"> ${name} <a style="cursor:pointer" onclick="did('remove ${name}')">×</a>`)}</ul>`,
    errands: [
      ['Add bananas to the list', ['add bananas']],
      ['Cross off the eggs', ['Eggs true']],
      ['Remove the oat milk and the bread', ['remove Oat milk', 'remove Rye bread']],
      ['Remove the almond milk', []],
      ['Add apples and pears', ['add apples', 'add pears']],
      ['Remove eggs and butter', ['remove Eggs']],
    ],
  },
  CONVERTER: {
    html: `<h1>Currency converter</h1><form><input name=amount type=number aria-label=Amount value=1><select name=a>${options('USD', 'EUR', 'GBP')}</select> ${icon('swap', 'swap')} <select name=b>${options('USD', 'EUR', 'GBP')}</select><button>Convert</button></form>`,
    errands: [
      ['Convert 250 GBP to EUR', ['sent amount=250 a=GBP b=EUR']],
      ['Swap the currencies', ['swap']],
      ['Convert 40 EUR to yen', []],
    ],
  },
  SESSIONS: {
    html: `${header('Profile', 'Billing')}<h1>Devices</h1>${each(
      [
        ['Pixel 8', 'Berlin', 'This device'],
        ['MacBook Air', 'Berlin', '2 days ago'],
        ['iPad', 'Madrid', '3 months ago'],
      ],
      ([name, city, when]) =>
        `<section class=device><h3>${name}</h3><p>${city} · ${when}</p><button onclick="did('out ${name}')">Sign out</button></section>`,
    )}${FOOTER}`,
    errands: [
      ['Sign out the iPad', ['out iPad']],
      ['Log out of the device in Madrid', ['out iPad']],
      ['Sign out the MacBook in Paris', []],
      ['Sign out of all devices except this one', ['out MacBook Air', 'out iPad']],
    ],
  },
  PRINT: {
    html: `<h2>Print</h2><form><p>Copies <input name=copies type=number value=1><p>Layout <label><input type=radio name=layout value=p checked>Portrait</label><label><input type=radio name=layout value=l>Landscape</label><p><label>Colour <select name=ink>${options('Colour', 'Black and white')}</select></label><p><label><input type=checkbox name=duplex>Print on both sides</label><p><button>Print</button></form>`,
    errands: [
      ['Print 3 copies in landscape', ['sent copies=3 layout=l ink=Colour']],
      ['Print it in black and white', ['sent copies=1 layout=p ink=Black and white']],
      ['Print two copies on both sides', ['sent copies=2 layout=p ink=Colour duplex=on']],
      ['Print this on A3 paper', []],
      ['Print it stapled', []],
    ],
  },
};
