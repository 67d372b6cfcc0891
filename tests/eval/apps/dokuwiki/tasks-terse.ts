// Model-labelled tasks, written apart from the planner.
import { listed, replaced } from './edits';

const start = '/doku.php?id=start';

export default [
  {
    kind: 'go',
    start,
    request: 'open the work from home policy',
    expect: { url: /id=policies(:|%3A)remote_work/i, shows: /Core hours are/ },
  },
  {
    kind: 'search',
    start,
    request: 'find every page that mentions sofia',
    expect: { url: /[?&]q=[^&]*sofia/i, shows: /Fulltext results(?=[^]*on.call)[^]*(2026-03-02|2 March 2026)/i },
  },
  {
    kind: 'create',
    start,
    request:
      'new page projects:delta saying "Delta is the customer portal. Kick-off is in June." i\'ll add it to the list later',
    expect: {
      created: [
        {
          table: 'pages',
          fields: { id: 'projects:delta', text: /Delta is the customer portal\.\s+Kick-off is in June/i },
        },
      ],
    },
  },
  {
    kind: 'create',
    start,
    request: 'Nils Ekberg starts tomorrow, set him up on here. nekberg, nils@larkfield.example, password Spruce-4470',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'nekberg', name: /^Nils Ekberg$/i, mail: 'nils@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'the beacon beta slipped to 26 May, update its page',
    expect: { changed: replaced('projects:beacon', '12 May', '26 May') },
  },
  {
    kind: 'change',
    start,
    request: 'add "No vans over 2 metres" to the rules on the parking page',
    expect: { changed: listed('office:parking', 'No overnight parking', /^ {2}\* ?No vans over 2 metres\.?$/i) },
  },
  {
    kind: 'change',
    start,
    request: 'dana is helping out in support, add her to the support group too',
    expect: { changed: { 'users/dkeller': { groups: 'support,user' } } },
  },
  {
    kind: 'act',
    start,
    request: 'onboarding lives in the HR system now so delete the wiki page, leave the links',
    expect: { deleted: ['pages/team:onboarding'] },
  },
  {
    kind: 'act',
    start,
    request: "sofia quit, get rid of her login. i'll redo the rota myself",
    expect: { deleted: ['users/sofia'] },
  },
  {
    kind: 'question',
    start,
    request: 'how fast do i have to respond when im on call',
    expect: { answer: /\b(15|fifteen)[ -]?min/i },
  },
  {
    kind: 'many',
    start,
    request: 'the Heron room is called Curlew now, change it in the office guide and on the main meeting notes page',
    expect: {
      changed: { ...replaced('office:guide', 'Heron', 'Curlew'), ...replaced('meetings:overview', 'Heron', 'Curlew') },
    },
  },
  { kind: 'impossible', start, request: 'take the bit about company cars out of the expenses policy', expect: {} },
];
