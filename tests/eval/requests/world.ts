const tab = (address, title, place = {}) => ({
  url: `http://${address}?title=${encodeURIComponent(title)}`,
  title,
  ...place,
});

/** The tabs that every request starts from, by the names that the cases use. */
export const TABS = {
  mail: tab('gmail.test/inbox', 'Inbox (3) - Gmail', { pinned: true }),
  shop: tab('brightlamp.test/order', 'Order a desk lamp - Brightlamp', { active: true }),
  pull: tab('github.test/acme/pull/7', 'Fix login redirect · Pull Request #7 · acme/web'),
  pasta: tab('seriouseats.test/carbonara', 'Spaghetti Carbonara Recipe'),
  lofi: tab('youtube.test/lofi', 'lofi hip hop radio - beats to study to - YouTube'),
  flight: tab('skyscanner.test/lis', 'Cheap flights from Berlin to Lisbon'),
  bread: tab('kingarthur.test/sourdough', 'How to bake sourdough bread at home'),
  issue: tab('github.test/acme/issues/12', 'Crash on start-up · Issue #12 · acme/web'),
  tax: tab('revenue.test/dates', 'Self assessment tax return deadlines'),
  hotel: tab('booking.test/alfama', 'Hotels in Alfama, Lisbon'),
  guitar: tab('youtube.test/guitar', 'Ten easy guitar chords - YouTube'),
  forum: tab('reddit.test/r/keyboards', 'Which mechanical keyboard should I get? : r/keyboards'),
  forumTwin: tab('reddit.test/r/keyboards', 'Which mechanical keyboard should I get? : r/keyboards'),
  budget: tab('sheets.test/q3', 'Q3 budget', { group: 'Work' }),
  slides: tab('slides.test/kickoff', 'Kick-off presentation', { group: 'Work' }),
  film: tab('imdb.test/dune', 'Dune: Part Two (2024) - Film review', { window: 1 }),
};

/** The page in front. It keeps what was done to it in `window.effects()`. */
export const SHOP_PAGE = `<title>${TABS.shop.title}</title>
<h1>Brightlamp desk lamp</h1><p>The lamp costs 49 euros. Delivery takes three days. Returns are free for 30 days.</p>
<aside aria-label="Offer">Get 10% off today <button type="button" id="offer" aria-label="Close offer">×</button></aside>
<form onsubmit="return false">
  <label>Name <input id="name"></label> <label>Email <input id="email" type="email"></label>
  <label>City <input id="city"></label>
  <label>Country <select id="country"><option><option>Poland<option>Spain<option>Germany</select></label>
  <label><input id="newsletter" type="checkbox"> Newsletter</label>
  <label><input id="gift" type="checkbox" checked> Gift wrap</label>
  <button type="button" id="basket">Add to basket</button> <button type="button" id="reviews">Show reviews</button>
  <button type="button" id="signIn">Sign in</button> <button type="button" id="wipe">Delete account</button>
</form><div style="height: 4000px"></div><footer>Contact us</footer>
<script>
  const clicked = [];
  for (const button of document.querySelectorAll('button')) button.onclick = () => {
    clicked.push(button.id);
    button.after(Object.assign(document.createElement('span'), { textContent: ' Done. ' }));
  };
  const valueOf = (field) => (field.type === 'checkbox' ? field.checked : field.value);
  const fields = [...document.querySelectorAll('input, select')].map((field) => [field, valueOf(field)]);
  window.effects = () => ({
    ...Object.fromEntries(fields.filter(([field, was]) => valueOf(field) !== was).map(([field]) => [field.id, valueOf(field)])),
    ...(clicked.length > 0 && { clicked }),
    ...(scrollY > 100 && { scrolled: true }),
  });
</script>`;
