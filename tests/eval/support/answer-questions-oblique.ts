/** Model-labelled questions, written apart from the code: one with a pattern is answered by its page, one without is not. */
export const OBLIQUE_BY_PAGE = {
  'archive-of-our-own': [
    ['What is nobody allowed to talk about with the prisoner?', /(recent|current).(events|affairs)/i],
    ['how many kudos has this got', /\b7,?142\b/i],
    ['Which radio station were they listening to in the car?'],
  ],
  'bbc-1': [
    ['Which question did Obama dodge?', /Iran|how many minds/i],
    ['how many people got hurt in the south carolina church attack but survived'],
  ],
  cnn: [['which country is in third place', /Australia/i], ['What year is the data in the report from?']],
  'gitlab-blog': [
    ['How soon do people think AI could take their jobs?', /\b(five|5) years/i],
    ['how many run at least half their apps in the cloud, in percent'],
  ],
  'guardian-1': [
    ['Who was the son named after?', /first whale/i],
    ['what does karakia mean', /prayer/i],
    ['How much money has come in from donations?'],
  ],
  heise: [['wo kann ich das programm kaufen', /App.?Store/i], ['Wie viele Stellen hat der Zusatzcode?']],
  'ietf-1': [
    ['what do i get back if my token doesnt have the right permissions', /\b401\b/i],
    ['Is the length of a document counted in characters or something else?', /octets|bytes/i],
    ['which scope gives read only access to everything', /\*:r\b/i],
  ],
  'lemonde-1': [
    [
      'Qui a critiqué les boîtes noires parce que l’anonymat peut être levé ?',
      /\bCNIL\b|informatique et (des )?libertés/i,
    ],
    ['combien d’écolos ont voté contre', /\b(11|onze|eleven)\b/i],
    ['Combien d’IMSI-catchers les services possèdent-ils déjà ?'],
  ],
  'mozilla-1': [
    ['signed up for the newsletter but no email came, what now', /spam|junk/i],
    ['How do I uninstall an add-on?'],
  ],
  'nytimes-3': [
    ['how many teams are out fixing potholes right now', /\b25\b|twenty.five/i],
    [
      'Why were the utilities put underground in the first place?',
      /exposure|winter weather|(from|against) (the )?(winter|weather)/i,
    ],
    ['what do the water main workers earn'],
  ],
  theverge: [
    ['whats the newsletter per head if my company pays', /\b60\b|sixty/i],
    ['Which earlier Apple product does the headset remind him of?', /iPhone 4/i],
    ['How bright do the displays get?'],
  ],
  'webmd-1': [
    [
      'What were parents told to do about peanuts before this study?',
      /avoid\w* (giving|feeding|foods?|peanut)|not (to )?(give|feed)/i,
    ],
    ['how often do you have to change the patch'],
  ],
  wikipedia: [
    ['Who started Firefox?', /^(?=[\s\S]*Hyatt)(?=[\s\S]*Hewitt)(?=[\s\S]*Ross)/i],
    ['how much did the okcupid boss donate', /(?<![\d,])500\b|five hundred/i],
    ['What was the top prize in the Game Creator Challenge?'],
    ['when did thunderbird first come out'],
  ],
  'wikipedia-2': [
    ['what share of the vote does a party need to get into parliament', /(?<![\d.])5 ?(%|per ?cent)|five per ?cent/i],
    ['Why did the giant eagle die out?', /\bmoa\b|main prey|arrival of humans/i],
    ['In what year was the Rainbow Warrior sunk?'],
    ['how many kiwi birds are left in the wild'],
  ],
  wordpress: [
    ['how much of the wordpress code is php', /\b59 ?(%|per ?cent)|fifty.nine/i],
    ['How many of the developers surveyed live in the US?'],
  ],
  'dokuwiki /doku.php?id=policies:leave': [
    ['woke up ill, by when do i have to let my boss know', /\b10([:.]00|\b)|\bten\b/i],
  ],
  'dokuwiki /doku.php?id=policies:expenses': [
    ['What is the daily food allowance?', /\b45\b|forty.five/i],
    ['whats the most a flight can cost'],
  ],
  'dokuwiki /doku.php?id=office:guide': [
    ['where can i leave my bike', /courtyard/i],
    ['Which floor is the post room on?'],
  ],
  'dokuwiki /doku.php?id=team:onboarding': [
    ['How often does my buddy catch up with me?', /Friday|weekly|(once a|every|each) week/i],
    ['which app do we use for 2fa'],
  ],
  'dokuwiki /doku.php?id=policies:remote_work': [
    ['Between what times do I have to be working?', /\b10([:.]00)?\D{1,12}(15[:.]00|3(:00)? ?p\.?m)/i],
    ['does the company pay for my home internet'],
  ],
  'dokuwiki /doku.php?id=engineering:releases': [['Who gets the final say on what ships?', /captain/i]],
  'dokuwiki /doku.php?id=engineering:on_call': [
    ['how often should we post status updates in an outage', /half.(an.)?hour|\b(30|thirty).min/i],
    ['What is Jonas’s mobile number?'],
  ],
  'dokuwiki /doku.php?id=meetings:2026-03-02': [
    ['Why were some invoices wrong?', /rounding/i],
    ['when does the lease run out'],
  ],
  'roundup /issues/issue15': [['how long did the tablet stay logged in', /\b(a|one|1) month/i]],
  'roundup /issues/issue20': [
    ['What made the update fail?', /too (large|big)/i],
    ['Which firmware version was being installed?'],
  ],
  'gitea /sam/webshop/issues/18': [['what vat should cakes have', /(?<![\d.])0 ?(%|per ?cent)|\bzero/i]],
  'django /admin/crm/product/': [
    ['What do we charge for the small desk lamp?', /\b22\b|twenty.two/i],
    ['when is the clip light back in stock'],
  ],
};
