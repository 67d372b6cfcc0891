import { ASIDE_BY_PAGE } from './answer-questions-aside';
import { CASUAL_BY_PAGE } from './answer-questions-casual';
import { EVERYDAY_BY_PAGE } from './answer-questions-everyday';
import { FURTHER_BY_PAGE } from './answer-questions-further';
import { MORE_BY_PAGE } from './answer-questions-more';
import { OBLIQUE_BY_PAGE } from './answer-questions-oblique';
import { PASSING_BY_PAGE } from './answer-questions-passing';
import { PLAIN_BY_PAGE } from './answer-questions-plain';
import { TERSE_BY_PAGE } from './answer-questions-terse';

/**
 * Model-labelled questions. One with a pattern is answered by its page, and a right answer and its citation both hold
 * the pattern. One without is not: it is on the page's topic, a near twin of something that the page does say, or
 * common knowledge. A page is a saved one, or `APP PATH` in a real app.
 */
const BY_PAGE = {
  'archive-of-our-own': [
    ['Who was driving the car?', /Tsukauchi/],
    ['Where was the villain attack that the radio reported?', /Tokyo/],
    ['What make of car does the detective drive?'],
    ['How much does Izuku pay for his train ticket?'],
  ],
  'bbc-1': [
    ['In what year did Obama come to power?', /2009/],
    ['Who is the North America editor of the BBC?', /Sopel/],
    ['Syria needs what?', /political solution/],
    ['How many people died in the cinema shooting?', /\b(two|2)\b/i],
    ['What was the name of the Louisiana gunman?'],
    ['In what year was Obama born?'],
    ['How many Britons have been killed by terrorism since 9/11?'],
  ],
  cnn: [
    ['Which university published the report?', /Stanford/],
    ['which country came top of the ranking', /Finland/],
    ['On what day was the report released?', /Monday/],
    ['Where does Japan rank?'],
    ['Who directs the Center on Poverty and Inequality?'],
  ],
  'gitlab-blog': [
    ['How many people answered the survey?', /5,000/],
    ['What share said in 2023 that onboarding takes over a month?', /66 ?(%|percent)/],
    ['Among those not using AI, how many want to consolidate their toolchain?', /57 ?(%|percent)/],
    ['What share said in 2021 that onboarding takes over a month?'],
    ['Who founded GitLab?'],
  ],
  'guardian-1': [
    ['Which tribe does Parata belong to?', /Ng[aā]tiwai/],
    ['How many pilot whales died on Stewart Island?', /140/],
    ['What weapon did the thieves use?', /axe/],
    ['When does the stranding season begin?', /November/],
    ['What is the name of Hori Parata’s wife?'],
    ['How much does a sperm whale tooth sell for?'],
    ['How many whales stranded in Tasmania?'],
  ],
  heise: [
    ['Wie teuer ist das Programm?', /50 Euro/],
    ['Welches Betriebssystem braucht man mindestens?', /10\.10/],
    ['Welche Firmen nutzen den TOTP-Standard?', /Evernote/],
    ['Was kostet die Android-Version?'],
    ['Wann wurde AgileBits gegründet?'],
  ],
  'ietf-1': [
    ['What are the leaf nodes of the tree called?', /documents/],
    ['Which RFC defines the key words?', /2119/],
    ['Which version of HTTP must servers comply with?', /1\.1/],
    ['Which programming language is the reference server written in?'],
    ['How many people use remoteStorage?'],
  ],
  'lemonde-1': [
    ['Combien de députés se sont abstenus ?', /\b42\b/],
    ['Quel organisme la CNCTR remplace-t-elle ?', /CNCIS|interceptions de sécurité/],
    ['Qui va examiner le texte ensuite ?', /Sénat/],
    ['Combien de sénateurs ont voté contre ?'],
    ['Quel âge a François Hollande ?'],
  ],
  'mozilla-1': [
    ['How do I move a button?', /Customize/],
    ['How many themes are there to choose from?', /thousands/i],
    ['Who is the chief executive of Mozilla?'],
    ['How much does a theme cost?'],
  ],
  'nytimes-3': [
    ['How many miles of underground cable does Con Edison look after?', /90,000/],
    ['Why are sewers less affected by the cold?', /deeper|frost line/],
    ['How many gas leaks were there in January?', /750/],
    ['Rae Zimmerman teaches where?', /New York University/],
    ['How many gas leaks were there in July?'],
    ['Who is the mayor of New York?'],
    ['How many miles of subway track are there?'],
  ],
  theverge: [
    ['Who makes the prescription lenses?', /Zeiss/],
    ['Where did the demo take place?', /Cupertino/],
    ['Was the author allowed to film the demo?', /wasn.t allowed|not allowed|^\W*no\b/i],
    ['What is the resolution of the Quest Pro?', /1800/],
    ['How long does the battery last?'],
    ['What is the resolution of the PlayStation VR2?'],
  ],
  'webmd-1': [
    ['What is the skin patch called?', /Viaskin/],
    ['How often did the children eat peanut snacks?', /(three|3) times/],
    ['Was Katie Allen part of the study?', /not involved|^\W*no\b/i],
    ['How much does the patch cost?'],
    ['What share of children are allergic to shellfish?'],
    ['Who paid for the study?'],
  ],
  wikipedia: [
    ['What was Mozilla’s revenue in 2011?', /163 million/],
    ['In what year did Brendan Eich step down?', /2014/],
    ['How many people signed the petition?', /50,000/],
    ['Most of Mozilla’s money comes from what?', /Google/],
    ['What was Mozilla’s revenue in 2019?'],
    ['Where was Brendan Eich born?'],
    ['What is the capital of Canada?'],
  ],
  'wikipedia-2': [
    ['When was the Treaty of Waitangi first signed?', /1840/],
    ['How long is the coastline?', /15,000/],
    ['Which of the big cities gets the least rain?', /Christchurch/],
    ['In what year did the last full-blooded Moriori die?', /1933/],
    ['What was the name of Abel Tasman’s ship?'],
    ['How deep is Lake Taupo?'],
    ['What is the highest mountain in Australia?'],
  ],
  wordpress: [
    ['How old were the respondents on average?', /29\.6/],
    ['Which kinds of engineer are in short supply?', /backend/i],
    ['What percentage of the respondents were men?', /92\.8/],
    ['Who created WordPress?'],
    ['What does a ReactJS developer earn on average?'],
  ],
  'dokuwiki /doku.php?id=policies:leave': [
    ['How many vacation days do I get?', /\b27\b/],
    ['When do I need a doctor’s note?', /fourth day/],
    ['How long can a sabbatical be?', /(three|3) months/],
    ['How long is parental leave?'],
    ['How many days off do I get for a wedding?'],
  ],
  'dokuwiki /doku.php?id=policies:expenses': [
    ['What is the most I can spend on a hotel?', /140/],
    ['How soon must receipts be sent in?', /30 days/],
    ['What is the limit for client gifts?'],
  ],
  'dokuwiki /doku.php?id=office:guide': [
    ['Which meeting room has a projector?', /Heron/],
    ['What time do the doors open?', /7:30/],
    ['What is the wifi network called?'],
    ['How many people does the Falcon room seat?'],
  ],
  'dokuwiki /doku.php?id=team:contacts': [
    ['Who handles payroll?', /Ingrid/],
    ['What is Mei Tanaka’s extension?', /4191/],
    ['Who handles marketing?'],
  ],
  'dokuwiki /doku.php?id=projects:atlas': [
    ['What is the budget?', /85,000/],
    ['Who leads Atlas?', /Priya/],
    ['How many people work on Atlas?'],
  ],
  'gitea /sam/webshop/issues/5': [['Which card provider was chosen?', /Mollie/], ['How high are the fees?']],
  'gitea /sam/delivery-app/issues/3': [
    ['On which phone does the battery drain?', /Pixel 6/],
    ['Which Android version is affected?'],
  ],
  'roundup /issues/issue6': [['What is Northgate’s case number?', /NG-48213/], ['How many riders were charged twice?']],
  'roundup /issues/issue27': [['Who supplies the new regulator?', /Voltara/], ['How much does the regulator cost?']],
  'django /admin/crm/product/': [
    ['What is the SKU of the filing cabinet?', /FU-113/],
    ['What colour is the filing cabinet?'],
  ],
};

const listed = (byPage, part) =>
  Object.entries(byPage).flatMap(([page, questions]) =>
    questions.map(([question, answer]) => ({ page, question, answer, part })),
  );

/** Nothing may be tuned on those set aside. */
export const ANSWER_QUESTIONS = [
  ...[
    BY_PAGE,
    TERSE_BY_PAGE,
    MORE_BY_PAGE,
    FURTHER_BY_PAGE,
    EVERYDAY_BY_PAGE,
    PASSING_BY_PAGE,
    OBLIQUE_BY_PAGE,
    PLAIN_BY_PAGE,
    CASUAL_BY_PAGE,
  ].flatMap((byPage) => listed(byPage, 'tuning')),
  ...listed(ASIDE_BY_PAGE, 'aside'),
];
