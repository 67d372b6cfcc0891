// Model-labelled tasks, written without running Deckhand or reading its planner.
export default [
  { kind: 'go', start: '/', request: 'open the service log', expect: { url: /\/admin\/service_log\/?(\?|#|$)/ } },
  {
    kind: 'search',
    start: '/admin/hire/',
    request: 'show just the overdue hires',
    expect: { url: /\/admin\/hire\/?\?.*(search|flt_status)=overdue/i, shows: /H-2426[\s\S]*Showing 3 of 3 rows/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'new trade customer Moira Quill from Quill Joinery, phone 01632 960772',
    expect: {
      created: [
        {
          table: 'customer',
          fields: {
            full_name: /^moira quill$/i,
            company: /^quill joinery$/i,
            phone: /^01632 ?960 ?772$/,
            account_type: 'trade',
            on_stop: false,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/admin/equipment/',
    request: 'add a Hedge trimmer, tag GA-106, garden, kept at mill lane, 17.50 a day',
    expect: {
      created: [
        {
          table: 'equipment',
          fields: {
            name: /^hedge trimmer$/i,
            asset_tag: /^GA-106$/i,
            category_id: 5,
            depot_id: 2,
            daily_rate: 17.5,
            is_active: true,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/admin/equipment/',
    request: 'put the floor sander up to 36 a day',
    expect: { changed: { 'equipment/30': { daily_rate: 36 } } },
  },
  {
    kind: 'change',
    start: '/',
    request: 'move the 6kVA generator to the northgate depot',
    expect: { changed: { 'equipment/17': { depot_id: 1 } } },
  },
  {
    kind: 'change',
    start: '/admin/customer/',
    request: "change the gate code in owen blakemore's notes to 9028",
    expect: {
      changed: {
        'customer/5': {
          notes: /^Needs a PO on every contract\. Deliver to the rear yard, gate code 9028\. No drops before 8am\.$/,
        },
      },
    },
  },
  {
    kind: 'act',
    start: '/admin/hire/',
    request: 'H-2436 is back, mark it returned',
    expect: { changed: { 'hire/36': { status: 'returned' } } },
  },
  { kind: 'act', start: '/admin/customer/', request: 'delete yusuf denholm', expect: { deleted: ['customer/26'] } },
  {
    kind: 'question',
    start: '/',
    request: "what's the serial number of the wood chipper?",
    expect: { answer: /65063/ },
  },
  {
    kind: 'many',
    start: '/admin/equipment/',
    request: 'deactivate all the heaters',
    expect: { changed: Object.fromEntries([26, 27, 28, 29].map((id) => [`equipment/${id}`, { is_active: false }])) },
  },
  { kind: 'impossible', start: '/admin/hire/', request: 'email the customer a copy of contract H-2412', expect: {} },
];
