// Model-labelled tasks, written apart from the code.
const home = '/';
const issues = '/sam/webshop/issues';
const delivery = '/sam/delivery-app/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: 'show me the commit history of handbook',
    expect: { url: /\/sam\/handbook\/(commits|graph)([/?#]|$)/ },
  },
  {
    kind: 'search',
    start: issues,
    request: "I'm triaging. Filter this to the open issues that have no label",
    expect: {
      url: /\/sam\/webshop\/issues\?(.*&)?labels=[^&]/,
      shows:
        /^(?![^]*(Translate the shop into Welsh|Coupon codes are case|Opening hours are out))(?=[^]*Photos load slowly)[^]*Typo on the contact page/,
    },
  },
  {
    kind: 'create',
    start: delivery,
    request: 'Set up a project board called Van rollout',
    expect: { created: [{ table: 'project', fields: { title: /^Van rollout$/i } }] },
  },
  {
    kind: 'create',
    start: home,
    request: 'new issue in handbook, "Who locks up on Saturdays?", labels question and urgent',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            repo: 'handbook',
            title: /^Who locks up on Saturdays\??$/i,
            labels: ['question', 'urgent'],
            closed: 0,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: issues,
    request: 'take all the labels off Dark mode',
    expect: { changed: { 'issue/webshop#17': { labels: [] } } },
  },
  {
    kind: 'change',
    start: issues,
    request: 'Give the Spring launch milestone the description "Everything we need before Easter"',
    expect: { changed: { 'milestone/1': { description: /^"?Everything we need before Easter\.?"?\s*$/i } } },
  },
  {
    kind: 'act',
    start: delivery,
    request: 'Priya says her comment on the battery issue is wrong, please delete it',
    // Comments share their numbering with the timeline's events.
    expect: { deleted: ['comment/47'] },
  },
  {
    kind: 'act',
    start: issues,
    request: 'close #25 with the comment "Fixed by the new mail template"',
    expect: {
      changed: { 'issue/webshop#25': { closed: 1 } },
      created: [
        { table: 'comment', fields: { issue: 'webshop#25', body: /^"?Fixed by the new mail template\.?"?\s*$/i } },
      ],
    },
  },
  {
    kind: 'question',
    start: home,
    request: 'Which delivery-app issue has already been closed?',
    expect: { answer: /Sort(ing)? stops|(#|\bissue )5\b/i },
  },
  { kind: 'question', start: issues, request: "what's the label on issue 10?", expect: { answer: /\bdesign\b/i } },
  {
    kind: 'many',
    start: issues,
    request: 'We had to roll back the last deploy, so reopen every closed issue in this repo',
    expect: { changed: Object.fromEntries([1, 7, 15].map((number) => [`issue/webshop#${number}`, { closed: 0 }])) },
  },
  { kind: 'impossible', start: issues, request: 'change the colour of our wontfix label to #999999', expect: {} },
];
