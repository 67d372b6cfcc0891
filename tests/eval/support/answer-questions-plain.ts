/** Model-labelled questions, written apart from the code and set aside: one with a pattern is answered by its page, one without is not. */
export const PLAIN_BY_PAGE = {
  'archive-of-our-own': [
    ['What was written on Izuku’s top when he went to the prison?', /(?<!\bt.|tee.)\bshirt\b/i],
    ['how long did izuku spend researching all for one', /\b(three|3).weeks|\b21 days/i],
    ['Which studio makes the My Hero Academia anime?'],
  ],
  'bbc-1': [
    ['what day does he land in kenya', /Friday|\b24(th)? (of )?July|July 24/i],
    ['Why has Obama been criticised in Kenya?', /\bgay\b|same.sex|LGBT/i],
    ['which party is obama in'],
    ['Which gun laws did he try to get passed?'],
  ],
  cnn: [
    ['where does canada rank', /\b(4|4th|four|fourth)\b/i],
    ['What place did Sweden get?'],
    ['whats the capital of finland'],
  ],
  'gitlab-blog': [
    ['Who is the author of this post?', /Steer/i],
    ['In which year was cloud computing the number one priority?', /\b2023\b/i],
    ['where did cloud rank in 2021'],
  ],
  'guardian-1': [
    ['who took the photos', /Malloch/i],
    ['How many sperm whales stranded in South Taranaki?', /\b(12|twelve|dozen)\b/i],
    [
      'How does the conservation department put down whales that can’t be saved?',
      /bullet|\bsho(ot|t)|\bgun|rifle|firearm/i,
    ],
    ['What is the biggest species of whale?'],
  ],
  heise: [
    ['von wann ist der artikel', /\b0?8\. ?(0?4\.|April)|April 8|\b8(th)? April|2015-04-08/i],
    [
      'Was wurde mit dem Update an der Datenbank geändert?',
      /Zusatzfeld|(zusätzliche|mehr|neue|weitere)\w* Felder|(additional|extra|custom|more) fields/i,
    ],
    ['welche ios-version braucht man mindestens für die iphone-app'],
    ['In welchem Land sitzt AgileBits?'],
  ],
  'ietf-1': [
    ['Who is the other author besides de Jong?', /Kooman/i],
    ['status code if i delete a document that isnt there', /\b404\b/i],
    ['Who has to resolve a version conflict?', /\bclients?\b/i],
    ['what is the default storage quota per account'],
  ],
  'lemonde-1': [
    ['Combien de députés vont saisir le Conseil constitutionnel ?', /\b75\b|soixante.quinze|seventy.five/i],
    ['christian paul a voté comment', /abst(en|ain|ien)/i],
    [
      'Est-ce que les boîtes noires surveillent le contenu des messages ?',
      /(ne serait|ne sera|n.est) pas surveillé|ne (le )?surveill\w+ pas|pas le contenu|(uniquement|seulement|que|seules) les métadonnées|only (the )?metadata|^\W*(non|no)\b/i,
    ],
    ['combien de députés UDI se sont abstenus'],
    ['Comment s’appelle le premier ministre ?'],
  ],
  'mozilla-1': [
    [
      'what are add-ons for',
      /\badd(s|ing)? (\w+ )?(features|functionality)|(extra|new|more|additional) (features|functionality)|compare prices|check the weather/i,
    ],
    ['can i make my own theme'],
  ],
  'nytimes-3': [
    [
      'how many miles of gas line get replaced per year',
      /(?<![\d,])100\b|(?<!(six|three|five) )\bhundred miles|\b(a|one) hundred\b/i,
    ],
    ['Which neighborhood was flooded by a water main break in 1978?', /Bushwick/i],
    ['How do potholes form?', /\bfreez|\bfroze/i],
    ['How many sewer breaks are there in a typical year?'],
    ['how many customers lost power because of the manhole fires'],
  ],
  theverge: [
    ['what kind of display panels does it use', /Micro.?OLED/i],
    [
      'Was the outward-facing screen working during his demo?',
      /(wasn.t|not|never) (turned on|switched on|on\b|working|enabled|finished|active)|(turned|switched|was) off|^\W*no\b/i,
    ],
    ['Who is the CEO of Apple?'],
    ['does it get hot when you wear it'],
  ],
  'webmd-1': [
    [
      'What percentage of the kids who ate peanuts early still got the allergy?',
      /(?<![\d.])3 ?(%|per ?cent)|three per ?cent/i,
    ],
    ['where does katie allen work', /Murdoch|Cent(er|re) for Food and Allergy Research/i],
    ['Which doctor reviewed this article?', /Bhargava/i],
    ['What share of people in Australia react to peanuts?'],
    ['what drug is in an epipen'],
  ],
  wikipedia: [
    ['When did the browser get the name Firefox?', /\b2004\b/i],
    ['whats the motto of the festival', /less yack,? more hack/i],
    ['Which candidate did Sam Yagan give money to?', /Cannon/i],
    ['what language is bugzilla written in'],
    ['How much did AOL give the Mozilla Foundation to get started?'],
  ],
  'wikipedia-2': [
    ['which side of the road do they drive on', /\bleft\b/i],
    ['When did sign language become an official language?', /\b2006\b/i],
    ['coldest temperature ever recorded', /\b25\.6|\b14\.08/i],
    ['Who runs the commuter trains in Auckland?', /Transdev/i],
    ['What is the life expectancy for Māori men?'],
    ['Who directed the Lord of the Rings films?'],
  ],
  wordpress: [
    ['how many developers took the 2016 survey', /\b56(,?0(00|33)|k\b| thousand)|fifty.six thousand/i],
    [
      'Where does the data for the report mainly come from?',
      /job.?(board|post|listing|ads)|Stack Overflow Jobs|targeting options|employers.{0,30}(tag|post|listing)/i,
    ],
    ['which city has the most react jobs'],
  ],
  'dokuwiki /doku.php?id=office:guide': [
    ['whats the office address', /Canal St/i],
    ['Is there a shower in the building?'],
  ],
  'dokuwiki /doku.php?id=policies:expenses': [
    ['When do I get my money back after I send in a receipt?', /next (salary|pay|wage)/i],
  ],
  'dokuwiki /doku.php?id=policies:remote_work': [
    [
      'do i need my camera on in meetings',
      /must (be|stay|have|keep)|(has|have|needs?) to be on|required|mandatory|\ball meetings|^\W*yes\b/i,
    ],
  ],
  'dokuwiki /doku.php?id=engineering:code_review': [
    ['How soon should a reviewer get back to me?', /\b(one|1|a) (working |business |work ?)?day/i],
    ['Who gives the second approval for security changes?'],
  ],
  'dokuwiki /doku.php?id=projects:beacon': [
    ['who is in charge of this project', /Owen|Pryce/i],
    ['will it run on android'],
  ],
  'dokuwiki /doku.php?id=office:parking': [['How many parking spaces do we have?', /\b(six|6)\b/i]],
  'dokuwiki /doku.php?id=team:contacts': [['whats the extension for reception']],
  'dokuwiki /doku.php?id=meetings:2026-03-09': [
    ['what date is the party', /\b(3|3rd|third) (of )?Jul|Jul(y|\.)? (the )?(3|3rd|third)\b/i],
  ],
  'roundup /issues/issue43': [['Who has complained about the noise?', /neighbou?r/i]],
  'roundup /issues/issue23': [['has anyone had an accident because of this']],
  'django /admin/crm/product/': [
    ['how many boxes of a4 paper are in stock', /\b310\b/i],
    ['How much is the A3 paper?'],
  ],
};
