// The wiki of an invented software company: page id to wiki text.
export const pages = {
  start: `====== Larkfield team wiki ======

Welcome. This is where we write down how Larkfield works, so that nobody has to ask twice. If a page is wrong, fix it.

===== People =====

  * [[team:onboarding|Onboarding]]
  * [[team:contacts|Who to ask]]
  * [[office:guide|Office guide]]

===== Policies =====

  * [[policies:leave|Leave]]
  * [[policies:expenses|Expenses]]
  * [[policies:remote_work|Remote work]]

===== Engineering =====

  * [[engineering:releases|Release process]]
  * [[engineering:on_call|On-call]]
  * [[engineering:code_review|Code review]]

===== Work in progress =====

  * [[projects:overview|Projects]]
  * [[meetings:overview|Meeting notes]]
`,
  'team:onboarding': `====== Onboarding ======

Every new colleague gets a buddy from another team. The buddy books lunch on the first day and checks in each Friday for a month.

Your laptop is waiting at reception. If it is not, find IT in [[team:contacts|Who to ask]].

===== First day =====

  * Collect your badge
  * Set up two-factor sign-in
  * Read the [[office:guide|office guide]]
  * Order business cards

===== First month =====

  * Shadow a support call
  * Ship one small change through [[engineering:code_review|code review]]
  * Agree three goals with your manager

Probation lasts four months and ends with a short written review.
`,
  'team:contacts': `====== Who to ask ======

Try the team channel first. For anything personal or urgent, call the person below.

^ Topic ^ Person ^ Extension ^
| Payroll | Ingrid Solberg | 4102 |
| IT and laptops | Tomasz Wrona | 4177 |
| Contracts | Amara Okafor | 4130 |
| Building | Luis Ferreira | 4155 |
| Security | Mei Tanaka | 4191 |

Outside working hours, use the [[engineering:on_call|on-call]] rota instead.
`,
  'office:guide': `====== Office guide ======

We are on the third floor of 18 Canal Street. The doors are open from 7:30 to 19:00; at other times you need your badge.

===== Meeting rooms =====

  * Heron seats 12 and has a projector
  * Wren seats 4
  * Kestrel seats 8 and has a whiteboard wall

===== Kitchen =====

Coffee and fruit are free. The fridge is emptied every Friday afternoon, so label what you want to keep.

===== Fax machine =====

The fax machine is behind reception. Dial 9 first, and note what you sent in the blue binder.

===== Getting here =====

Tram 6 stops outside. There are bicycle racks in the courtyard; for cars see [[office:parking|Parking]].
`,
  'office:parking': `====== Parking ======

We rent six spaces in the Mill Lane garage, numbers 41 to 46. Book one with reception the day before.

The barrier code is 7316. Space 46 has a charger and is kept for electric cars until 10:00.

  * No overnight parking
  * Visitors take priority over staff

Back to the [[office:guide|office guide]].
`,
  'policies:leave': `====== Leave ======

Everyone has 27 days of paid holiday a year, on top of public holidays. Up to 5 unused days carry over, and lapse at the end of March.

===== Asking for time off =====

  - Check the team calendar
  - Ask your manager at least two weeks ahead
  - Hand over any [[engineering:on_call|on-call]] shifts

===== Sickness =====

Tell your manager before 10:00. From the fourth day we need a doctor's note.

===== Sabbaticals =====

After five years you may take a sabbatical of up to three months at half pay.
`,
  'policies:expenses': `====== Expenses ======

Spend the company's money as you would your own. Send receipts to finance within 30 days; they are paid with the next salary.

===== Limits =====

  * Hotels: 140 euros a night
  * Meals: 45 euros a day
  * Books and courses: 600 euros a year
  * Mileage: 30 cents a kilometre

===== Travel =====

Take the train for any journey under five hours. Flights need your manager's approval in advance. Taxis are only refunded after 22:00.

Questions go to Payroll, see [[team:contacts|Who to ask]].
`,
  'policies:remote_work': `====== Remote work ======

You may work from home up to three days a week. Tuesday is the day when everyone comes in.

Core hours are 10:00 to 15:00. Outside them, arrange your day as you like. Cameras must be on in all meetings. Put your working hours in your calendar.

===== Equipment =====

  * One monitor
  * Keyboard and mouse
  * A headset

Anything else goes through [[policies:expenses|expenses]]. Always use the VPN on public networks.
`,
  'engineering:releases': `====== Release process ======

We release every Wednesday at 11:00. The release captain changes weekly and has the last word on what goes in.

===== Checklist =====

  - Freeze the main branch
  - Run the full test suite on staging
  - Email the changelog to the sales team
  - Tag the release
  - Deploy to a tenth of customers and watch for half an hour
  - Deploy to everyone

===== Rollback =====

If errors double, start a rollback at once and tell whoever is [[engineering:on_call|on call]]. Find the cause afterwards.
`,
  'engineering:on_call': `====== On-call ======

A shift lasts a week and starts on Monday at 9:00. Answer a page within 15 minutes, day or night.

===== Rota =====

^ Week ^ First ^ Backup ^
| 1 | Priya Nair | Jonas Beck |
| 2 | Jonas Beck | Sofia Marin |
| 3 | Sofia Marin | Owen Pryce |
| 4 | Owen Pryce | Priya Nair |

===== During an incident =====

  * Open an incident channel
  * Update the status page every half hour
  * Consider a rollback, see [[engineering:releases|Release process]]

Write a postmortem within three working days. It names causes, never culprits.
`,
  'engineering:code_review': `====== Code review ======

Every change needs one approval before it is merged. Changes to billing need a second one from Priya Nair.

Keep a pull request under 400 lines. Reviewers answer within one working day, even if only to say when they will have time.

===== What to look for =====

  * Tests that would fail without the change
  * Names a newcomer would understand
  * No secrets in the diff

Merged work goes out with the next [[engineering:releases|release]].
`,
  'projects:overview': `====== Projects ======

Each project has one lead and one page. Leads update their page before the weekly meeting.

  * [[projects:atlas|Atlas]], the new billing system
  * [[projects:beacon|Beacon]], the mobile app
  * [[projects:compass|Compass]], the old reporting tool

Decisions are recorded in the [[meetings:overview|meeting notes]].
`,
  'projects:atlas': `====== Atlas ======

Atlas replaces our billing scripts with one service. Priya Nair leads it, and the budget is 85,000 euros.

Status: on track

===== Milestones =====

  * Invoices generated in parallel with the old system: February
  * First twenty customers moved: April
  * Old scripts switched off: September

===== Risks =====

Our payment provider, Paywell, retires its old interface in June. Paywell has promised a sandbox, but the contract with Paywell gives no date for it.
`,
  'projects:beacon': `====== Beacon ======

Beacon is the mobile app for technicians in the field. Owen Pryce leads it, and the budget is 52,000 euros.

Status: on track

===== Scope =====

  * Job list that works offline
  * Photo upload
  * Customer signature

The beta starts on 12 May with Harbour Lifts as the pilot customer. See also the other [[projects:overview|projects]].
`,
  'projects:compass': `====== Compass ======

Compass was the reporting tool until last autumn. Jonas Beck led it.

Status: closed

Its exports are kept in cold storage for seven years. Ask IT if you need one.
`,
  'meetings:overview': `====== Meeting notes ======

The weekly meeting is on Monday at 10:00 in Heron. Whoever chaired last time takes the notes.

  * [[meetings:2026-03-09|9 March 2026]]
  * [[meetings:2026-03-02|2 March 2026]]
  * [[meetings:scratch|Scratch pad]]
`,
  'meetings:2026-03-02': `====== Weekly meeting, 2 March 2026 ======

Present: Priya, Owen, Sofia, Amara.

[[projects:atlas|Atlas]] produced its first invoices. Two of them were a cent off because of rounding.

===== Actions =====

  * Priya fixes the rounding
  * Amara asks the landlord about the lease
`,
  'meetings:2026-03-09': `====== Weekly meeting, 9 March 2026 ======

Present: Priya, Owen, Jonas, Luis.

The summer party will be at the Boathouse on 3 July. [[projects:beacon|Beacon]] needs two more test phones.

===== Actions =====

  * Luis books the caterer
  * Owen orders the phones
`,
  'meetings:scratch': `====== Scratch pad ======

Loose ends from the whiteboard, nothing decided.

  * Shorter stand-ups?
  * A plant for Wren
`,
};

export const users = [
  { login: 'admin', name: 'Alex Morgan', mail: 'alex@larkfield.example', groups: 'admin,user' },
  { login: 'priya', name: 'Priya Nair', mail: 'priya@larkfield.example', groups: 'user' },
  { login: 'owen', name: 'Owen Pryce', mail: 'owen@larkfield.example', groups: 'user' },
  { login: 'sofia', name: 'Sofia Marin', mail: 'sofia@larkfield.example', groups: 'user' },
  { login: 'dkeller', name: 'Dana Keller', mail: 'dana@larkfield.example', groups: 'user' },
];
