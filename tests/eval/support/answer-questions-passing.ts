/** Model-labelled questions, written apart from the code: one with a pattern is answered by its page, one without is not. */
export const PASSING_BY_PAGE = {
  'archive-of-our-own': [
    ['where was all might while izuku talked to the prisoner', /observation/i],
    ['What kind of tea did Izuku drink afterwards?'],
  ],
  'bbc-1': [
    ['Which recent successes had put him in such a good mood?', /^(?=[\s\S]*health.?care)(?=[\s\S]*Cuba)/i],
    ['how many guns do americans own'],
  ],
  cnn: [['where did britain end up on the list', /\b(7|7th|seven|seventh)\b/i], ['Who funded the report?']],
  'gitlab-blog': [
    ['This year, how many say new developers need over a month to get up to speed?', /\b70 ?(%|per ?cent)|seventy/i],
    ['which ai coding assistant was the most popular'],
  ],
  'guardian-1': [
    ['what actually kills the whales once they are on the beach', /exhaustion|heat.?stroke/i],
    ['How old is Tāne Mahuta thought to be?', /\b2,?000\b|two thousand/i],
    ['What is the fine for taking teeth from a dead whale?'],
  ],
  heise: [
    ['was hat sich beim ausfüllen im browser getan', /beschleunig|schneller|faster|quicker|spe(d|eded) up|accelerat/i],
    ['Wie viele Leute nutzen 1Password?'],
  ],
  'ietf-1': [
    ['what error comes back when the url is too long', /\b414\b/i],
    ['Which header stops my PUT from overwriting a document that already exists?', /If.None.Match/i],
  ],
  'lemonde-1': [
    ['En cas d’urgence absolue, qui doit quand même donner son feu vert ?', /premier ministre|prime minister/i],
    ['how many from the UMP voted no', /\b35\b|thirty.five|trente.cinq/i],
    ['la CNCTR aura quel budget'],
  ],
  'mozilla-1': [['how many add-ons can i have installed at once']],
  'nytimes-3': [
    ['how many gas leaks are there in a normal month', /(?<![\d,])500\b|five hundred/i],
    ['Why does work with concrete stop in winter?', /\bfreez|\bfroze/i],
    ['How deep down is the frost line?'],
  ],
  theverge: [
    ['how did he move the windows around', /^(?=[\s\S]*\b(eyes?|gaze)\b)(?=[\s\S]*pinch)/i],
    ['How much extra are the prescription inserts?'],
  ],
  'webmd-1': [
    ['By how much did starting peanuts early cut the risk for high-risk kids?', /\b80 ?(%|per ?cent)|eighty/i],
    ['when will the patch go on sale'],
  ],
  wikipedia: [
    ['who looks after seamonkey these days', /SeaMonkey Council/i],
    ['Which cities hosted the 2013 summit?', /^(?=[\s\S]*Santa Clara)(?=[\s\S]*Toronto)(?=[\s\S]*Brussels)/i],
    ['How many Mozilla Reps are there?'],
  ],
  'wikipedia-2': [
    ['what does aotearoa mean', /long white cloud/i],
    ['How many people died in the Musket Wars?', /\b30(,?000)?\D{1,8}40,?000\b/i],
  ],
  wordpress: [
    [
      'What does the report tell developers in overcrowded fields to do?',
      /brush\w* up|(higher|more|greater) (employer )?demand|less competition/i,
    ],
  ],
  'dokuwiki /doku.php?id=policies:leave': [['what do i get paid during a sabbatical', /\bhalf\b|\b50 ?(%|per ?cent)/i]],
  'dokuwiki /doku.php?id=policies:expenses': [['How much can I spend on training?', /\b600\b|six hundred/i]],
  'dokuwiki /doku.php?id=office:guide': [['how do i book a meeting room']],
  'dokuwiki /doku.php?id=team:contacts': [
    ['got a question about my contract, who do i ring', /Amara|Okafor/i],
    ['What is Ingrid’s email address?'],
  ],
  'dokuwiki /doku.php?id=projects:atlas': [['When does Paywell switch off its old API?', /\bJune\b/i]],
  'dokuwiki /doku.php?id=team:onboarding': [['What is my notice period during probation?']],
  'dokuwiki /doku.php?id=office:parking': [['which spot can i plug my car in at', /(?<!41 to )\b46\b/i]],
  'dokuwiki /doku.php?id=policies:remote_work': [['what size is the monitor we get']],
  'dokuwiki /doku.php?id=engineering:on_call': [
    ['How long do I have to write the postmortem?', /\b(three|3) (working |business |work ?)?days/i],
  ],
  'dokuwiki /doku.php?id=engineering:releases': [
    ['what day do we ship', /Wednesday/i],
    ['How long does the test suite take on staging?'],
  ],
  'dokuwiki /doku.php?id=projects:compass': [['what do we use for reporting now']],
  'roundup /issues/issue6': [['When does the double charge happen?', /slow (\w+ )?connection|time.?out|time[sd] out/i]],
  'roundup /issues/issue27': [['why did the old regulator fail']],
  'django /admin/crm/product/': [['which of these is sold out', /Clip light|LI-106/i]],
  'django /admin/crm/company/': [
    ['What line of business is Kestrel Cycles in?', /Retail/i],
    ['whats the phone number for corner books'],
  ],
};
