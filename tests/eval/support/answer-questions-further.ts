/** Model-labelled questions, written apart from the code: one with a pattern is answered by its page, one without is not. */
export const FURTHER_BY_PAGE = {
  'archive-of-our-own': [
    ['what is the prison called', /Tartarus/i],
    ['How long did it take Izuku to talk his mum into it?', /\b(a|one|1|another|(extra|additional|further)) month\b/i],
    ['how old is izuku in this'],
    ['What was the name of the teacher who told him not to apply to U.A.?'],
  ],
  'bbc-1': [
    ['how much longer does obama have in office', /\b(18|eighteen) months|year and a half/i],
    ['How many people were killed at the church in South Carolina?', /\bnine\b(?! months)|\b9\b(?!\/)/i],
    ['When will Congress vote on the Iran deal?'],
  ],
  cnn: [
    ['how many countries did they compare', /\b(10|ten)\b(?!\. United)/i],
    ['Which country finished just above the US?', /Spain/i],
    ['Why did Finland do so well?'],
  ],
  'gitlab-blog': [
    ['Which firm does Rachel Stephens work for?', /Red ?Monk/i],
    ['where did cloud rank as a priority this year', /\b(five|fifth|5|5th)\b(?!,000| min| years)/i],
    ['How many tools does the average team use?'],
    ['which countries were the respondents from'],
  ],
  'guardian-1': [
    ['how many whales beach in new zealand in a typical year', /\b300\b|three hundred/i],
    ['What disease does the family hope whale oil might cure?', /die.?back/i],
    ['How old was Parata when he saw his first stranding?', /\b(seven|7)\b(?! decades)/i],
    ['Which university did Te Kaurinui go to?'],
  ],
  heise: [
    ['Welche Version von 1Password ist neu erschienen?', /\b5\.3\b/i],
    ['warum ist das weniger sicher als mit dem iphone', /zweite[nr]?\W+Faktor|Zwei.Faktor|second factor/i],
    ['Wie viele Sekunden ist so ein Einmal-Code gültig?'],
    ['wann kommt die funktion für windows'],
  ],
  'ietf-1': [
    ['Which characters are not allowed in an item name?', /\b(null|NUL)\b/i],
    ['what content type does a folder listing come back as', /ld\+json|JSON.LD/i],
    ['What is the maximum size of a document in bytes?'],
    ['how many days is a bearer token valid for'],
  ],
  'lemonde-1': [
    ['combien de députés ont voté pour', /\b438\b/i],
    ['Quelle ministre était contre l’extension au renseignement en prison ?', /Taubira/i],
    [
      'Est-ce que le gouvernement est obligé de suivre l’avis de la CNCTR ?',
      /(pas|non).contraignant|pas (obligé|tenu)|consultatif|not binding|^\W*(non|no)\b/i,
    ],
    ['Combien vont coûter les boîtes noires ?'],
  ],
  'mozilla-1': [
    ['what helps me get back to a site when i forgot the address', /Awesome ?Bar/i],
    ['How much RAM do I need to run Firefox?'],
  ],
  'nytimes-3': [
    ['how heavy is a manhole cover', /\b300.(pound|lb)|three hundred pounds/i],
    ['What are the old gas pipes being replaced with?', /plastic/i],
    ['Who is known as the pothole chief?', /Carbone/i],
    ['How many tons of salt does the city spread each winter?'],
    ['which theaters were evacuated'],
  ],
  theverge: [
    ['how many pixels do the displays have in total', /\b23.(mega.?pixel|million|MP)/i],
    ['Which three apps did he have open at the same time?', /^(?=[\s\S]*Messages)(?=[\s\S]*Safari)(?=[\s\S]*Photos)/i],
    ['What chip does the Vision Pro run on?'],
  ],
  'webmd-1': [
    ['What share of the kids who avoided peanuts ended up allergic?', /(?<![\d.])17 ?(%|per ?cent)/i],
    ['in which city were the results presented', /Houston/i],
    ['What side effects does the patch have?'],
  ],
  wikipedia: [
    ['How much did Eich give to the Prop 8 campaign?', /\b1,?000\b|thousand dollars/i],
    ['what was the codename for firefox on phones', /Fennec/i],
    ['Which company is building Servo together with Mozilla?', /Samsung/i],
    ['How much did Mozilla pay Eich as CEO?'],
    ['how many people use thunderbird'],
  ],
  'wikipedia-2': [
    ['Why was Wellington picked as the capital?', /\bcentral|\bcent(re|er)\b|separate colony/i],
    ['how many seats are there in parliament', /\b120\b/i],
    ['What is the hottest temperature ever recorded there?', /\b42\.4|\b108\.3/i],
    ['how many sheep are there in new zealand'],
    ['What is the longest river?'],
  ],
  wordpress: [
    ['How many companies does the hiring report cover?', /\b200\b|two hundred/i],
    ['who in the comments suggested a certification for wordpress people', /Rottman/i],
    ['By what percentage did demand for jQuery fall?'],
  ],
  'dokuwiki /doku.php?id=team:onboarding': [['how long is probation', /\b(four|4) months/i]],
  'dokuwiki /doku.php?id=office:parking': [
    ['whats the code to get into the garage', /\b7316\b/i],
    ['How much does it cost to park for a day?'],
  ],
  'dokuwiki /doku.php?id=policies:remote_work': [
    ['Which day do we all have to be in the office?', /Tuesday/i],
    ['can i work from another country'],
  ],
  'dokuwiki /doku.php?id=engineering:on_call': [
    ['How quickly do I have to respond when I get paged?', /\b(15|fifteen).min|quarter of an hour/i],
    ['How much extra do we get paid for being on call?'],
  ],
  'dokuwiki /doku.php?id=projects:beacon': [
    ['Which customer is trying the app first?', /Harbou?r Lifts/i],
    ['when does the beta end'],
  ],
  'roundup /issues/issue43': [
    ['What fix is planned for the beeping?', /quiet.hours/i],
    ['which station is this dock at'],
  ],
  'roundup /issues/issue53': [['How many ex-partners can still use their keys?', /\b(two|2)\b/i]],
  'django /admin/crm/product/': [['how much is the conference table', /\b890\b/i], ['Who supplies the desk lamps?']],
};
