/** Model-labelled questions, written apart from the code and set aside: one with a pattern is answered by its page, one without is not. */
export const ASIDE_BY_PAGE = {
  'archive-of-our-own': [
    ['where did izuku save the video of the bank heist', /hard.?(drive|disk)|external drive/i],
    ['What is the name of All For One’s brother?'],
  ],
  'bbc-1': [
    [
      'Does Obama think race relations got better while he was president?',
      /(?<!not |n.t )\bimproved|progress (had|has) been made|made progress(?! on the issue)|^\W*yes\b/i,
    ],
    ['when is the uk voting on whether to leave the eu'],
  ],
  cnn: [
    [
      'does the class youre born into count for more in the us than elsewhere',
      /(matters|counts)( for)? (much |far |a lot )?more|^\W*yes\b/i,
    ],
    ['How many pages long is the Stanford report?'],
  ],
  'gitlab-blog': [
    ['Where can I leave feedback on this post?', /\bforum/i],
    ['how many hours a week does ai save a developer'],
  ],
  'guardian-1': [
    ['Which animals had beached at the first stranding Parata went to?', /porpoise/i],
    ['whats the maori word for sperm whale', /par[aā]oa/i],
    ['How many members does the Ngātiwai tribe have?'],
  ],
  heise: [
    [
      'hat sich bei den zeitzonen was verbessert',
      /Zeitzonen.{0,40}(\bbesser|wurde verbessert)|\bbesser.{0,60}Zeitzonen|time.?zones?.{0,40}(better|improved)|^\W*(ja|yes)\b/i,
    ],
    ['Ist das Update für Bestandskunden kostenlos?'],
  ],
  'ietf-1': [
    ['Which protocol may a server offer to switch to from https?', /SPDY/i],
    ['what transfer coding do servers have to support on PUT', /chunked/i],
    ['On what date was version 00 of this draft published?'],
  ],
  'lemonde-1': [
    [
      'Qui a souligné qu’une communication passant par l’étranger peut quand même concerner deux Français ?',
      /Arcep|Autorité de régulation/i,
    ],
    ['how long can an adult be kept in the new terrorism offenders file', /\b(vingt|20) ans|\b(twenty|20) years/i],
    ['le sénat vote quel jour'],
  ],
  'mozilla-1': [
    ['Which desktop systems can I download Firefox for?', /^(?=[\s\S]*Windows)(?=[\s\S]*(OS X|Mac))(?=[\s\S]*Linux)/i],
  ],
  'nytimes-3': [
    ['how many miles of sewers does the city have', /\b7,?500\b/i],
    [
      'Why won’t the city shut off water mains for construction when it is very cold?',
      /\bspill|service connections|freeze (the )?private/i,
    ],
    ['How much does Con Edison spend on repairs each winter?'],
  ],
  qq: [['研究结果发表在哪个期刊上？', /自然|Nature/i], ['训练DNC花了多长时间']],
  theverge: [
    ['which app did he put against the wall', /\bPhotos\b(?! and videos)/i],
    ['can you use a game controller with it'],
  ],
  'webmd-1': [
    ['At which organization’s annual meeting was the study presented?', /Academy of Allergy|AAAAI/i],
    ['is the patch fda approved'],
  ],
  wikipedia: [
    ['firefox market share', /\b10 ?%? ?(-|–|to|and) ?11 ?(%|per ?cent)/i],
    ['What project name did Firefox OS go by?', /Boot to Gecko|\bB2G\b/i],
    ['How much did AOL pay for Netscape?'],
  ],
  'wikipedia-2': [
    ['whats the population of dunedin', /\b122(,?000|k| thousand)\b/i],
    ['Between what ages do children have to go to school?', /\b(6|six)\D{1,16}(16|sixteen)\b/i],
    ['when is snow season', /June.{1,30}October/i],
    ['how many dairy cows are there'],
  ],
  wordpress: [
    ['How many questions were in the developer survey?', /\b45\b|forty.five/i],
    ['what hourly rate do wordpress freelancers charge'],
  ],
  'dokuwiki /doku.php?id=policies:expenses': [
    ['For which trips am I supposed to take the train?', /\b(five|5).hours?/i],
  ],
  'dokuwiki /doku.php?id=engineering:releases': [['who do i send the changelog to', /\bsales\b/i]],
  'dokuwiki /doku.php?id=meetings:overview': [['Whose job is it to take the minutes?', /\bchair/i]],
  'dokuwiki /doku.php?id=office:parking': [['is there a disabled parking space']],
  'dokuwiki /doku.php?id=projects:beacon': [['What is the maximum size of an uploaded photo?']],
  'roundup /issues/issue28': [['how long can a surname be', /\b(twenty|20).(letter|character)/i]],
  'roundup /issues/issue19': [['How many refunds are still waiting to be paid?']],
};
