import { expect, test } from 'vitest';
import { parseCommand } from '../registry';

const click = (target, extra) => ['clickElement', { target, ...extra }];
const fill = (...pairs) => ['fillForm', { fields: pairs.map(([target, value]) => ({ target, value })) }];
const select = (target, value) => ['selectOption', { target, value }];
const check = (target, checked) => ['setChecked', { target, checked }];
const press = (key, extra) => ['pressKey', { key, ...extra }];
const scroll = (direction, extra) => ['scroll', { direction, ...extra }];

const MATCHES = {
  'click Sign in': [click('Sign in')],
  'Please CLICK on "Sign in".': [click('Sign in')],
  'click link 3': [click('link 3')],
  'click Terms and Conditions': [click('Terms and Conditions')],
  'click Sign in with Google': [click('Sign in with Google')],
  'click Accept all': [click('Accept all')],
  'click Not now': [click('Not now')],
  'click All products': [click('All products')],
  'click Get started': [click('Get started')],
  'click Delete in the Ada row': [click('Delete in the Ada row')],
  'click the button labelled Save': [click('Save button')],
  'click "Save, then close"': [click('Save, then close')],
  'press Save': [click('Save')],
  'double-click Report': [click('Report', { count: 2 })],
  'right click Report': [click('Report', { button: 'right' })],
  'hover over Products': [['hoverElement', { target: 'Products' }]],
  'type "Ada" into Name': [fill(['Name', 'Ada'])],
  'type Ada Lovelace in the Name field': [fill(['the Name field', 'Ada Lovelace'])],
  'type made in Italy into Origin': [fill(['Origin', 'made in Italy'])],
  'type salt and pepper into Search': [fill(['Search', 'salt and pepper'])],
  'type The Hobbit into Title': [fill(['Title', 'The Hobbit'])],
  'type "click here then wait" into Notes': [fill(['Notes', 'click here then wait'])],
  'type "ls -A" into Terminal input; press Enter': [fill(['Terminal input', 'ls -A']), press('Enter')],
  'type A into Grade': [fill(['Grade', 'A'])],
  'click A Brief History': [click('A Brief History')],
  'take a screenshot of Chart': [['screenshot', { target: 'Chart' }]],
  'type "" into Notes': [fill(['Notes', ''])],
  'type "hello"': [fill([undefined, 'hello'])],
  'type "Ada" into Name and press Enter': [fill(['Name', 'Ada']), press('Enter')],
  'fill in Name with Ada, Town with Bath and Age with 36': [fill(['Name', 'Ada'], ['Town', 'Bath'], ['Age', '36'])],
  'fill Street with 1 Quay Rd, Bath': [fill(['Street', '1 Quay Rd, Bath'])],
  'set Volume to 7': [fill(['Volume', '7'])],
  'clear the Name field': [fill(['the Name field', ''])],
  'select Poland in Country': [select('Country', 'Poland')],
  'select Trinidad and Tobago in Country': [select('Country', 'Trinidad and Tobago')],
  'select all in Filter': [select('Filter', 'all')],
  'choose "Large" from the Size list': [select('the Size list', 'Large')],
  'select Poland': [select(undefined, 'Poland')],
  'check Newsletter': [check('Newsletter', true)],
  'check I agree to the terms': [check('I agree to the terms', true)],
  'check the Newsletter box': [check('the Newsletter box', true)],
  'Uncheck Newsletter please': [check('Newsletter', false)],
  'turn off the Dark mode switch': [check('the Dark mode switch', false)],
  'press enter': [press('Enter')],
  'hit the Esc key': [press('Escape')],
  'press ctrl+A in Notes': [press('Control+a', { target: 'Notes' })],
  'press Tab 3 times': [press('Tab', { times: 3 })],
  'scroll down': [scroll('down')],
  'scroll the page up 300 pixels': [scroll('up', { pixels: 300 })],
  'scroll down in Results': [scroll('down', { target: 'Results' })],
  'scroll to the bottom of the page': [scroll('bottom')],
  'scroll to Pricing': [['scrollTo', { target: 'Pricing' }]],
  'drag A to B': [['dragElement', { from: 'A', to: 'B' }]],
  'drag Buy milk to To do': [['dragElement', { from: 'Buy milk', to: 'To do' }]],
  'go back': [['goBack', {}]],
  'wait for "Order placed"': [['waitFor', { text: 'Order placed' }]],
  'wait until Loading disappears': [['waitFor', { text: 'Loading', gone: true }]],
  'take a full page screenshot': [['screenshot', { fullPage: true }]],
  'upload cv.pdf to Resume': [['uploadFile', { target: 'Resume' }]],
  'click Reset, then dismiss the dialog': [click('Reset'), ['answerDialog', { accept: false }]],

  'click:3': [click({ ref: 3 })],
  'HOVER:3': [['hoverElement', { target: { ref: 3 } }]],
  'type:3:At 10:30, please.': [fill([{ ref: 3 }, 'At 10:30, please.'])],
  'type:3:Ada then click:4': [fill([{ ref: 3 }, 'Ada']), click({ ref: 4 })],
  'select:3:Poland': [select({ ref: 3 }, 'Poland')],
  'drag:3:5': [['dragElement', { from: { ref: 3 }, to: { ref: 5 } }]],
  'scroll:up\nscroll_to:7\ngo_back': [scroll('up'), ['scrollTo', { target: { ref: 7 } }], ['goBack', {}]],
  'navigate:example.com/a': [['navigateTo', { url: 'https://example.com/a' }]],
  '<action>type:1:now and then click</action> <action>refresh</action>': [
    fill([{ ref: 1 }, 'now and then click']),
    ['reloadTabs', { tabs: { which: 'current' } }],
  ],
};

const NEAR_MISSES =
  `click | click on | click it | don't click Save | never click Buy | why did you click Save | how do I click Save?
  click Save if it is enabled | click Save unless the form is empty | click Save or Cancel | click Save but not yet
  click every link | click all the links | click a random link | click the link that mentions boats | click the cheapest flight
  click the button with the red icon | click Next until the end | click Next 3 times | click around to find the price
  click Red, Green and Blue | click Save and email the result to Bob | click Save then do the rest | clicking is broken
  type | type something nice into Notes | type my address into Street | type the code below into Code | type hello world
  type Ada into | type a poem | enter the competition | type Ada into every field | type Ada into Name if it is empty
  fill in the form | fill the form with my details | fill Name with my name | set an alarm to 5 | set my status to away
  clear my history | clear the cache | submit my tax return
  select all | select the text | select a good restaurant in Paris | select the cheapest option in Shipping | pick up the parcel
  choose Red or Blue in Colour | check my email | check the weather | check if the price changed | check out | check example.com
  check whether it shipped | uncheck everything | check all the boxes | turn off the lights
  press | press Ctrl+Banana | press any key | press and hold Save | press Enter when it loads | hover | hover over each item
  scroll down until you see prices | scroll through the reviews | scroll sideways | scroll down and tell me what you see
  drag A | drag the slider to the right | drag A to B to C | go back to where I was yesterday
  wait for me | wait until it is cheaper | upload my photos to the cloud | take a screenshot of every tab
  click: | click:0 | click:three | click:3:4 | click:-1 | type:3 | select:3: | drag:3 | scroll:sideways | scroll_to:
  navigate:javascript:alert(1) | navigate:file:///etc/hosts | <action>click:3 | <action>explode</action> | <action></action>
  <action>click:3</action> but only if it is safe | do not run <action>click:3</action>`.split(/\s*\n\s*|\s\|\s/);

const PAGE_ACTIONS =
  /^(click|hover|fill|select|setChecked|press|scroll|drag|go[BF]|waitFor|screenshot|upload|submit|navigate)/;

test.each(Object.entries(MATCHES))('%j is understood', (words, steps) => {
  expect(parseCommand(words)).toEqual(steps.map(([action, input]) => ({ action, input })));
});

test.each(NEAR_MISSES)('%j is not taken for a page command', (words) => {
  expect(parseCommand(words)?.filter(({ action }) => PAGE_ACTIONS.test(action)) ?? []).toEqual([]);
});
