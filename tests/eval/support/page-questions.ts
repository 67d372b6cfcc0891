import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

/**
 * Model-labelled questions on pages of the mozilla/readability test set. Each has a pattern that a passage, or an
 * answer, must hold to be right. Many avoid the page's own words on purpose.
 */
export const QUESTIONS = {
  'archive-of-our-own': [
    ['Where is All Might hiding during the interview?', /observation room/],
    ['Why does Izuku think the villain is playing along?', /boredom/],
  ],
  'bbc-1': [
    ['What does Obama regret most about his time in office?', /gun (safety )?laws/],
    ['How many Americans have terrorists killed since 9/11?', /less than 100/],
    ['Which recent successes have cheered the president up?', /Cuba/],
    ['What does he see as a strong point of his character?', /even temperament/],
  ],
  cnn: [
    ['How many nations did the study look at?', /10 wealthy|10 (countries|nations)/],
    ['Which ages count as prime working age?', /25 and 54/],
    ['Why does welfare in America not work well?', /half the financial help/],
  ],
  'gitlab-blog': [
    ['What share of AI users want fewer tools?', /74%/],
    ['How many are afraid of losing their job to AI?', /49%/],
    ['What was the top investment priority in 2023?', /cloud computing/i],
  ],
  'guardian-1': [
    ['How old was Hori Parata at his first stranding?', /(seven|\b7) years/],
    ['What makes whales end up on beaches?', /navigational error/],
    ['What were the robbers trying to steal?', /teeth/],
    ['How old is Tāne Mahuta?', /2,000 years/],
  ],
  heise: [
    ['Welche Version von 1Password ist erschienen?', /5\.3/],
    ['Wie übergibt man den Startwert?', /QR-Code/],
    ['Kann man aus der App telefonieren?', /Skype/],
  ],
  'ietf-1': [
    ['When does this draft expire?', /18 June 2015/],
    ['Which content type does a folder listing have?', /application\/ld\+json/],
    ['Which status code means that the user is out of space?', /507/],
    ['What does the server answer when a client sends too many requests?', /429/],
  ],
  'lemonde-1': [
    ['Combien de députés ont voté pour la loi ?', /438/],
    ['Qui la commission peut-elle saisir si la loi est violée ?', /Conseil d.Etat/],
    ['Que se passe-t-il quand un correspondant est à l’étranger ?', /allégées/],
  ],
  'mozilla-1': [
    ['What can extensions do for me?', /compare prices/],
    ['Which feature saves me from memorising web addresses?', /Awesome Bar/],
  ],
  'nytimes-3': [
    ['Which buildings had to be emptied because of the fires?', /theaters/],
    ['Why were the utilities put underground?', /exposure to winter weather/],
    ['What material are the new gas pipes made of?', /plastic/],
    ['Who is the deputy commissioner for water and sewer operations?', /Tasos Georgelis/],
  ],
  qq: [
    ['谷歌是哪一年收购DeepMind的？', /2014/],
    ['这个AI模型叫什么名字？', /DNC/],
    ['训练AlphaGo用了多少记录？', /3000万/],
  ],
  theverge: [
    ['How many pixels does the headset have?', /23 megapixels/],
    ['What does the Quest Pro cost?', /\$1,000/],
    ['How long did the demonstration last?', /30.minute/],
    ['Which coworker also tested the device?', /David Pierce/],
  ],
  'webmd-1': [
    ['Where was the research published?', /New England Journal/],
    ['In which city were the results presented?', /Houston/],
    ['What share of children who avoided peanuts became allergic?', /17%/],
  ],
  'wikipedia-2': [
    ['What is the Māori name of the country?', /Aotearoa/],
    ['How much of the land was wooded before people came?', /80%/],
    ['What is the tallest mountain?', /Mount Cook/],
    ['Who was the first European to see the islands?', /Abel Tasman/],
    ['When did women get the vote?', /1893/],
    ['What is the biggest lake?', /Taup[oō]/],
    ['Which sport is seen as the national one?', /rugby[^.]*national (sport|one)|national sport[^.]*rugby/i],
  ],
  wikipedia: [
    ['When was Mozilla founded?', /(created|founded)[^.]*1998|1998[^.]*(created|founded)|^1998/i],
    ['Which dating site told its users to stop using Firefox?', /OkCupid[^]*(boycott|stop using)/],
    ['What is the code name of the phone browser?', /Fennec/],
    ['Which library shows PDF files in the browser?', /pdf\.js/i],
  ],
  wordpress: [
    ['How many firms does the report cover?', /200 companies/],
    ['Which skills are growing fastest?', /Docker/],
    ['How many programmers took part in the 2016 survey?', /56,000/],
  ],
};

/** One for each page: on its topic, but not answered by it. */
export const UNANSWERED = {
  'archive-of-our-own': 'What is the licence plate of the car that Izuku drives?',
  'bbc-1': 'What did Obama eat for breakfast?',
  cnn: 'How much did the report cost to produce?',
  'gitlab-blog': 'What is the average salary of the respondents?',
  'guardian-1': 'What brand of knife does Parata use?',
  heise: 'Wie viele Mitarbeiter hat AgileBits?',
  'ietf-1': 'How much does a storage account cost?',
  'lemonde-1': 'Quel temps faisait-il le jour du vote ?',
  'mozilla-1': 'How much memory does the browser need?',
  'nytimes-3': 'How much does a manhole cover weigh?',
  qq: 'DeepMind有多少员工？',
  theverge: 'How many headsets has Apple sold?',
  'webmd-1': 'What brand of milk did the babies drink?',
  'wikipedia-2': 'What does a bus ticket cost in Auckland?',
  wikipedia: 'What is on the menu of the Mozilla canteen?',
  wordpress: 'How much does a job posting cost?',
};

/** The pages that `--pages DIR` holds, as NAME.html or as the test set's own NAME/source.html. */
export function savedPages(args) {
  const { pages: folder } = parseArgs({ args, strict: false, options: { pages: { type: 'string' } } }).values;
  if (!folder) {
    console.log('Skipped: pass --pages DIR, the test/test-pages folder of mozilla/readability.');
    return [];
  }
  return Object.keys(QUESTIONS).map((name) => {
    const path = [join(folder, `${name}.html`), join(folder, name, 'source.html')].find(existsSync);
    if (!path) throw new Error(`${folder} has no page "${name}".`);
    return { name, html: readFileSync(path, 'utf8') };
  });
}
