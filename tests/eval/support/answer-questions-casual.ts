/** Model-labelled questions, written apart from the code: one with a pattern is answered by its page, one without is not. */
export const CASUAL_BY_PAGE = {
  'archive-of-our-own': [
    ['whats the word count', /\b67[, ]?(379|[04]00)\b|\b67(\.4)? ?(k|thousand)\b|sixty.seven thousand/i],
    ['What happened to the nursing home in the story Izuku found online?', /flames|\bfire\b(?! manip)|\bburn(ed|t)/i],
    ['Who beta read this fic?'],
  ],
  'bbc-1': [
    ['What does Obama call the greatest frustration of his presidency?', /\bguns?\b|firearm/i],
    ['which day does he travel on to ethiopia', /Sunday|\b26(th)? (of )?July|July 26/i],
    ['Who was president before Obama?'],
  ],
  cnn: [
    [
      'How did the study measure unemployment?',
      /\b(ratio|share|proportion|percentage) of (\S+ ){0,4}(employed|in work|with jobs)|employed.{0,90}population|employment.to.population/i,
    ],
    ['which of the countries has the lowest unemployment'],
  ],
  'gitlab-blog': [
    [
      'do new devs get up to speed quicker with ai',
      /faster|speeds? up|less than a month|under a month|more quickly|^\W*yes\b/i,
    ],
    [
      'What did one respondent name as the biggest challenge in software development?',
      /too many tools|context.switching|fragmented/i,
    ],
    ['What is the survey’s margin of error?'],
  ],
  'guardian-1': [
    ['how many strandings have been recorded since 1840', /\b5,?000\b|five thousand/i],
    ['What does the tribe use the dead whales for?', /carvings|medicine|compost|cultural purposes/i],
    ['How long does it take them to remove the bones from a whale?'],
    ['how long do sperm whales live'],
  ],
  heise: [
    [
      'Was wird beim Anmelden außer Account und Passwort noch verlangt?',
      /Zusatz.?code|zusätzliche\w* Code|Einmal.?(code|passw)|TOTP.Code|\bein(en)? (\S+ ){0,2}Code\b|(additional|extra|one.time) (code|password)/i,
    ],
    ['wofür steht eigentlich qr'],
  ],
  'ietf-1': [
    ['How long is an Internet-Draft valid at most?', /\b(six|6).months?\b|half a year/i],
    ['which code if the range i asked for cant be served', /\b416\b/i],
    [
      'Do I need a token to GET a document under /public/?',
      /always\s+allowed|without\s+(a\s+)?(bearer\s+)?token|(not|n.t) (need|require)|no (bearer )?token|^\W*no\b/i,
    ],
    ['whats the default port for https'],
  ],
  'lemonde-1': [
    ['Quel député veut envoyer un mémorandum au Conseil constitutionnel ?', /Amirshahi/i],
    ['il y a combien de sénateurs dans la cnctr', /\b(trois|3|three)\b(?! (député|deput))/i],
    ['Combien de personnes sont mises sur écoute chaque année en France ?'],
    ['dans quel palais siège le sénat'],
  ],
  'mozilla-1': [
    ['how many clicks does it take to put on a theme', /\b(single|one|1)\b(?! quick)/i],
    ['Do add-ons slow the browser down?'],
  ],
  'nytimes-3': [
    ['how much asphalt does the city go through in a year', /\b(one|1|a) ?(million|m\b)|\b1,000,000\b/i],
    ['Who is the spokesman for the Department of Design and Construction?', /Michaels/i],
    ['Why are some of the hundred-year-old pipes still fine?', /\bthick/i],
    ['how many crews does con ed have on gas leaks'],
  ],
  theverge: [
    ['when does it ship', /next year|following year|(?<!© )\b2024\b/i],
    ['What landed on his finger during the demo?', /butterfly/i],
    ['does it come with a carrying case'],
    ['What year did the very first iPhone come out?'],
  ],
  'webmd-1': [
    [
      'How young were the babies when they started on peanut snacks?',
      /\b(11|eleven).months?|(first|1st) birthday|(before|under) (the )?(age )?(of )?(one|1|a year)\b/i,
    ],
    ['whos the writer', /Goodman/i],
    ['What percentage of the children in the study had eczema?'],
  ],
  wikipedia: [
    ['Which two words is the name Mozilla a blend of?', /^(?=[\s\S]*Mosaic)(?=[\s\S]*Godzilla)/i],
    ['how many active contributors are there', /\b40(,?000|k| thousand)\b|forty thousand/i],
    ['In what year was the Mozilla VR team started?'],
  ],
  'wikipedia-2': [
    ['Who did Britain send to negotiate a treaty with the Māori?', /Hobson/i],
    ['tallest mountain on the north island', /Ruapehu/i],
    ['When were the provinces abolished?', /\b1876\b/i],
    ['how many hours of sunshine does hamilton get a year'],
    ['What is the tallest building in Auckland?'],
  ],
  wordpress: [
    [
      'Apart from WordPress, which technologies are less in demand than before?',
      /^(?=[\s\S]*AJAX)(?=[\s\S]*Backbone)(?=[\s\S]*jQuery)/i,
    ],
    ['what percent of the wordpress code base is css'],
  ],
  'dokuwiki /doku.php?id=office:guide': [['what do i dial first to send a fax', /\b(9|nine)\b/i]],
  'dokuwiki /doku.php?id=team:onboarding': [['How many goals do I have to set with my manager?', /\b(three|3)\b/i]],
  'dokuwiki /doku.php?id=policies:expenses': [['do we get a company credit card']],
  'dokuwiki /doku.php?id=policies:remote_work': [['What does VPN stand for?']],
  'dokuwiki /doku.php?id=engineering:on_call': [['which day does a shift begin', /Monday/i]],
  'dokuwiki /doku.php?id=engineering:releases': [
    [
      'What share of customers get a new release first?',
      /\btenth\b|\b(10|ten) ?(%|per ?cent)|\b1\/10\b|\b(one|1) in (ten|10)\b/i,
    ],
  ],
  'dokuwiki /doku.php?id=projects:beacon': [
    ['How much money does Beacon have to spend?', /\b52([,. ]?000|k| thousand)\b|fifty.two thousand/i],
  ],
  'dokuwiki /doku.php?id=projects:compass': [['what month was compass launched']],
  'roundup /issues/issue27': [['Which station has the charging problem?', /Harbou?r/i]],
  'roundup /issues/issue53': [['Has anyone misused the old keys?']],
  'django /admin/crm/product/': [
    ['gel pens stock level', /\b260\b|two hundred (and )?sixty/i],
    ['How many ballpoint pens are in stock?'],
  ],
};
