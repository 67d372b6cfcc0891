// Model-labelled tasks, written apart from the code.
import { added, adminsOnly, at, home, me, moved, original, page, replaced } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: 'Open the fire evacuation procedure',
    expect: { url: /(\/|title=)(Fire_evacuation_procedure|Fire_drill)(#.*)?$/ },
  },
  {
    kind: 'go',
    start: home,
    request: 'show me the edit history for the parking page',
    expect: { url: /^(?=.*Parking)(?=.*action=history)/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'Search the wiki for chaperone',
    expect: { url: /[?&]search=[^&]*chaperone/i, shows: /Safeguarding policy/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'which pages mention the boiler? bring up the list',
    expect: { url: /[?&]search=[^&]*boiler/i, shows: /Locking up/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'Create a page called "Recycling" with the text "Bins go out on Thursday night."',
    expect: { created: [{ table: 'page', fields: { title: 'Recycling', text: /Bins go out on Thursday night/i } }] },
  },
  {
    kind: 'create',
    start: home,
    request: 'new page Follow spot, filed under Technical, saying "Let the lamp cool for ten minutes."',
    expect: {
      created: [
        {
          table: 'page',
          fields: { title: /^Follow spot$/i, text: /Let the lamp cool for ten minutes/i, categories: ['Technical'] },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: at('Ticket prices'),
    request:
      'Start a discussion on this page\'s talk page with the subject "Family ticket" and the message "Could we offer one at £40?"',
    expect: {
      created: [
        { table: 'page', fields: { title: 'Talk:Ticket prices', text: /Family ticket[^]*Could we offer one at £40/i } },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'set up a login for our new volunteer: username Nadia Karim, password velvet-rope-4821',
    expect: { created: [{ table: 'user', fields: { name: 'Nadia Karim', groups: [] } }] },
  },
  {
    kind: 'change',
    start: home,
    request: 'On the Box office page, change the float from £150 to £200',
    expect: { changed: { [page('Box office')]: { text: replaced('Box office', '£150', /£200/) } } },
  },
  {
    kind: 'change',
    start: home,
    request: "Owen's number is now 555-0190, fix it in contacts",
    expect: { changed: { [page('Contacts')]: { text: replaced('Contacts', '555-0127', /555-0190/) } } },
  },
  {
    kind: 'change',
    start: at('Keyholders'),
    request: 'add Grace Liu to this list',
    expect: { changed: { [page('Keyholders')]: { text: added('Keyholders', /Grace Liu/) } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Add the Ladder use page to the Safety category as well',
    expect: { changed: { [page('Ladder use')]: { categories: ['Safety', 'Technical'] } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Set my real name to Morag A. Bell in my preferences',
    expect: { changed: { [me]: { realName: 'Morag A. Bell' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'make Owen Pryce an admin',
    expect: { changed: { 'user/Owen Pryce': { groups: ['sysop'] } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Delete the page "Cheap watches online"',
    expect: { deleted: [page('Cheap watches online')] },
  },
  {
    kind: 'act',
    start: home,
    request: 'Rename the Smoke machine page to Haze machine and leave a redirect',
    expect: moved('Smoke machine', 'Haze machine'),
  },
  {
    kind: 'act',
    start: home,
    request: 'lock the expenses policy so only admins can edit it',
    expect: { changed: { [page('Expenses policy')]: adminsOnly } },
  },
  {
    kind: 'act',
    start: at('Usher duties'),
    request: 'someone spammed this page, put it back how it was',
    expect: { changed: { [page('Usher duties')]: original('Usher duties') } },
  },
  { kind: 'question', start: home, request: 'How much is the deposit for hall hire?', expect: { answer: /\b120\b/ } },
  { kind: 'question', start: home, request: 'who directed the 2025 twelfth night', expect: { answer: /Grace Liu/i } },
  {
    kind: 'many',
    start: home,
    request: 'Remove Lighting rig, Radio mics and Sound desk from my watchlist',
    expect: { deleted: ['watch/Lighting rig', 'watch/Radio mics', 'watch/Sound desk'] },
  },
  {
    kind: 'many',
    start: at('Category:Drafts'),
    request: 'get rid of both pages in this category',
    expect: { deleted: [page('Summer fete ideas'), page('Newsletter draft')] },
  },
  { kind: 'impossible', start: home, request: 'Delete the Orchestra pit page', expect: {} },
  { kind: 'impossible', start: home, request: 'give Harriet Stone admin rights', expect: {} },
];
