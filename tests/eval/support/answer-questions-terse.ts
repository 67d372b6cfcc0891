/** Model-labelled questions, written apart from the code: one with a pattern is answered by its page, one without is not. */
export const TERSE_BY_PAGE = {
  'bbc-1': [
    ['where is he going after kenya', /Ethiopia/i],
    ['Where did the interview take place?', /White House/i],
    ['How many days will Obama spend in Ethiopia?'],
  ],
  cnn: [
    ['Why did America do so badly overall?', /(?<!Poverty and )inequality(?!, economic)|safety.net/i],
    ['what is the poverty rate in the US'],
  ],
  'gitlab-blog': [
    ['How many are worried about losing their job to AI?', /\b49 ?(%|percent)/],
    ['What was the number one investment priority in 2024?'],
  ],
  'guardian-1': [
    ['Since when have Māori been legally allowed to take parts from dead whales?', /\b1998\b/],
    ['how old is his son', /\b22\b|twenty.two/i],
    ['Were the thieves ever caught?'],
  ],
  heise: [['Wie bekomme ich den Startwert in die App?', /\bQR\b/i]],
  'ietf-1': [
    ['what status code do I get when the user has run out of space', /\b507\b/],
    ['How many requests per minute can a client make before it gets a 429?'],
  ],
  'lemonde-1': [
    ['Combien de temps un mineur peut-il rester dans le Fijait ?', /\b(dix|10) ans|\b(ten|10) years/i],
    ['Qui présidera la CNCTR ?'],
  ],
  'mozilla-1': [['Is Firefox out for iOS yet?', /coming soon|not (yet|out|available)|^\W*no\b/i]],
  'nytimes-3': [
    ['Why did Con Edison switch to vented manhole covers?', /escap|combustible|build.?up/i],
    ['How many potholes were filled last year?', /255,?904/],
    ['How much does it cost to fix a pothole?'],
  ],
  theverge: [
    ['how long did he get to try it for', /\b(30|thirty).min|half an hour/i],
    ['Did he get to type on the virtual keyboard?', /(wasn.t|not) allowed to (use|type)|^\W*no\b/i],
    ['how heavy is the headset'],
  ],
  'webmd-1': [
    ['Which journal published the study?', /New England Journal|NEJM/i],
    ['How many children took part in the study?'],
  ],
  wikipedia: [
    ['Who came up with the name Mozilla?', /Zawinski/i],
    ['Why did they stop calling the browser Phoenix?', /trademark/i],
    ['Who took over as CEO after Eich resigned?'],
  ],
  'wikipedia-2': [
    ['when did women get the vote', /\b1893\b/],
    ['Who wrote the words of God Defend New Zealand?'],
    ['when did Hillary climb Everest'],
  ],
  wordpress: [
    ['How much of WordPress is written in JavaScript?', /\b27 ?(%|percent)/],
    ['How many WordPress jobs were posted on Stack Overflow in 2016?'],
  ],
  'dokuwiki /doku.php?id=policies:leave': [
    ['how much notice do I have to give before a holiday', /\b(two|2) weeks/i],
    ['Do I get full pay while I am off sick?'],
  ],
  'dokuwiki /doku.php?id=policies:expenses': [
    ['How much do I get back for driving my own car?', /\b30 (euro )?cents|\b0[.,]30?\b/i],
  ],
  'dokuwiki /doku.php?id=office:guide': [
    ['How do I get there by public transport?', /\btram\b\D{0,12}6\b|\b6 tram/i],
    ['what is the fax number'],
  ],
  'dokuwiki /doku.php?id=team:contacts': [['my computer is broken, who do I call', /Tomasz|Wrona/i]],
  'roundup /issues/issue27': [['When should the replacement part arrive?', /\bMarch\b/i]],
  'gitea /sam/webshop/issues/5': [['Which other providers were considered?']],
};
