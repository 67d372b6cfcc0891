/** Model-labelled questions: one with a pattern is answered by its page, one without is not. */
export const EVERYDAY_BY_PAGE = {
  'archive-of-our-own': [
    ['which hand does izuku write with', /\bleft\b(?! the| me| them)/i],
    ['Which other villain gets letters from admirers?', /\bStain\b/i],
    ['How long is All For One’s prison sentence?'],
  ],
  'bbc-1': [
    ['what does he think britain should do about europe', /(stay|remain)\w* (in|within|part of|a member)|not leave/i],
    ['In which state was the movie theater attacked?', /Louisiana/i],
    ['how old are his daughters'],
  ],
  cnn: [
    ['who came second', /Norway/i],
    ['How much of what people need does US welfare actually cover?', /\bhalf\b|\b50 ?(%|per ?cent)/i],
    ['What share of Americans born poor make it to the top?'],
  ],
  'gitlab-blog': [
    ['what percent of the ai users want fewer tools', /\b74 ?(%|per ?cent)|three.quarters/i],
    ['When was this posted?', /June 25|25(th)? (of )?June|2024-06-25/i],
    ['how many of the people surveyed work in security'],
  ],
  'guardian-1': [
    ['how many strandings has parata dealt with', /\b500\b|five hundred/i],
    ['Which species had never washed up in New Zealand before?', /pygmy/i],
    ['How long can a whale survive on the beach?'],
    ['how many people are in the recovery team'],
  ],
  heise: [['welche firma steckt hinter 1password', /Agile ?Bits/i], ['Gibt es eine kostenlose Testversion?']],
  'ietf-1': [
    ['what happens if my If-Match is out of date on a PUT', /\b412\b/i],
    ['Which word am I not allowed to use as a module name?', /\bpublic\b/i],
    ['how deep can folders be nested'],
    ['After how many seconds should a client give up waiting for a response?'],
  ],
  'lemonde-1': [
    ['combien de juges siègent dans la nouvelle commission', /\b(six|6)\b/i],
    ['How long can connection data be kept under this law?', /\b(cinq|5) ans|\b(five|5) years/i],
    ['Comment ont voté les députés du Front national ?'],
  ],
  'mozilla-1': [
    ['What address will the confirmation email come from?', /mozilla@e\.mozilla\.org/i],
    ['how much can i store in sync'],
  ],
  'nytimes-3': [
    ['how high can a manhole cover get blown', /\b(five|5).(stor(ies|eys|y|ey)|floors)/i],
    ['What material will the new water pipes be?', /ductile|graphite/i],
    ['when is the busiest time for fixing potholes', /\bMarch\b/i],
    ['How many miles of steam pipe run under the city?'],
    ['how long does it take to fix a burst water main'],
  ],
  theverge: [
    ['what does the newsletter cost for a year', /\b70\b|seventy/i],
    ['What does he compare the price of the headset to?', /Ford|Focus|used car/i],
    ['how much storage does it have'],
  ],
  'webmd-1': [
    ['until what age did the kids keep eating peanuts', /\b(5|five|fifth)\b(?! Tips)/i],
    ['What is the dangerous reaction to nuts called?', /anaphyla/i],
    ['Which company makes the patch?'],
  ],
  wikipedia: [
    ['who pays the patent fees for h264', /Cisco/i],
    ['What did Mozilla build to take the place of Flash?', /Shumway/i],
    ['how much is a ticket to the mozilla festival'],
    ['How many Firefox OS phones were sold?'],
  ],
  'wikipedia-2': [
    ['how many kiwis live in australia', /\b650,?000\b/i],
    ['Which country did New Zealand make its first trade deal with?', /Japan/i],
    ['how tall is the highest mountain', /\b3,?754\b|\b12,?316\b/i],
    ['At what age do New Zealanders get the state pension?'],
  ],
  wordpress: [
    ['what did stack overflow admit was skewed about its survey', /English/i],
    ['How many React developers are there for each open job?'],
  ],
  'dokuwiki /doku.php?id=policies:leave': [
    ['how many leftover holiday days can i take into next year', /\b(5|five)\b(?! years)/i],
  ],
  'dokuwiki /doku.php?id=policies:expenses': [
    ['From what time can I claim a cab?', /\b22[:.]00|\b10(:00)? ?p\.?m/i],
    ['can i expense alcohol with dinner'],
  ],
  'dokuwiki /doku.php?id=office:guide': [
    ['when does the fridge get cleared out', /Friday/i],
    ['Are dogs allowed in the office?'],
  ],
  'dokuwiki /doku.php?id=projects:atlas': [
    ['When do we stop using the old billing scripts?', /September/i],
    ['how much of the budget has been spent so far'],
  ],
  'dokuwiki /doku.php?id=engineering:code_review': [['how big can a pr be', /\b400\b|four hundred/i]],
  'dokuwiki /doku.php?id=meetings:2026-03-09': [
    ['Who is sorting out the food for the party?', /Luis/i],
    ['Which phone models are being ordered?'],
  ],
  'roundup /issues/issue6': [['have the riders got their money back']],
  'django /admin/crm/company/': [['Which company is in Cardiff?', /Juniper/i]],
};
