import { startEvaluation } from './support/evaluation';
import { SET_ASIDE } from './support/rephrase-drafts-aside';
import { LOOSE_DRAFTS } from './support/rephrase-drafts-loose';

/**
 * Model-labelled drafts, against which the prompt was revised. A rewrite is right when it has every `must` and no
 * added step, and untidy when it keeps some `noise`. The labels do not use the product's check for lost details, so they score that too.
 */
const DRAFTS = [
  { draft: 'pls cloes teh youtube tabs', must: [/close/i, /youtube/i], noise: /pls|cloes|teh/i },
  {
    draft: 'uhh group my stuff by like what site its on',
    must: [/group|organi[sz]e/i, /site/i],
    noise: /uhh|\blike\b/i,
  },
  { draft: 'kill evrything except gmail', must: [/close/i, /(except|but|other than).*gmail/i], noise: /evrything/i },
  { draft: 'mute em all but dont mute spotify', must: [/\bmute/i, /(except|not|n't).*spotify/i], noise: /\bem\b/i },
  { draft: 'tabs older then 14 days can go', must: [/close|remove|delete/i, /14 days/], noise: /older then/i },
  {
    draft: 'hop over to news.ycombinator.com/newest real quick',
    must: [/open|go to|navigate|visit/i, /news\.ycombinator\.com\/newest/],
    noise: /real quick/i,
  },
  { draft: 'stick "Grace Hopper" in teh author box', must: [/"Grace Hopper"/, /author/i], noise: /stick|teh/i },
  { draft: 'qty shud be 12 n then add to basket', must: [/\b12\b/, /basket/i], noise: /shud/i },
  { draft: 'whats teh refund policy say here??', must: [/refund policy/i, /\?$/], noise: /teh|\?\?/ },
  { draft: 'tl;dr this pls', must: [/summari[sz]e/i], noise: /pls/i },
  { draft: 'sort em a to z, the tabs i mean', must: [/sort/i, /tabs/i, /alphabet|a to z|a-z/i], noise: /i mean/i },
  {
    draft: 'clik the 3rd result, NOT the ad',
    must: [/click/i, /3rd|third/i, /(not|n't|except).* ad/i],
    noise: /clik/i,
  },
  { draft: 'email field -> ada@example.org thx', must: [/ada@example\.org/, /e-?mail/i], noise: /thx|->/ },
  { draft: 'go dwn til u see pricing', must: [/scroll|down/i, /pricing/i], noise: /dwn|\bu\b/i },
  {
    draft: 'fill it in but whatever u do never press submit',
    must: [/fill/i, /(never|not|n't|without).*submit/i],
    noise: /\bu\b/i,
  },
  { draft: 'save thse tabs, call it "trip 2027"', must: [/save/i, /trip 2027/], noise: /thse/i },
  { draft: 'hang on 5 secs n refresh', must: [/wait|pause/i, /\b(5|five)\b/i, /refresh|reload/i], noise: /hang on/i },
  { draft: 'pick germny in the contry dropdown', must: [/germany/i, /country/i], noise: /germny|contry/i },
  {
    draft: 'cierra las pestañas de youtube porfa pero no la de música',
    must: [/cierr|cerrar/i, /(excepto|no|salvo|menos).*música/i],
    noise: /porfa/i,
  },
  { draft: 'euh ferme les 4 onglets à droite stp', must: [/ferme/i, /4|quatre/i, /droite/i], noise: /euh|stp/i },
  { draft: 'yo pin this 1 n mute teh rest', must: [/pin/i, /mute/i, /rest|other/i], noise: /\byo\b|teh/i },
  {
    draft: 'chuck the figma tabs in there own window',
    must: [/move|put|open/i, /figma/i, /window/i],
    noise: /chuck|there own|close/i,
  },
  { draft: 'untick newsleter pls i dont want it', must: [/un(check|tick)/i, /newsletter/i], noise: /pls/i },
  { draft: 'serch for "blue kettle 1.7l" on here', must: [/search/i, /"blue kettle 1\.7l"/], noise: /serch/i },
  { draft: 'wen does it close on sundays tho', must: [/when|what time/i, /sunday/i], noise: /\btho\b|^close/i },
  {
    draft: 'bring up localhost:3000/admin again',
    must: [/open|go to|load|visit|navigate/i, /localhost:3000\/admin/],
    noise: /bring up/i,
  },
  {
    draft: 'nuke dupes w/o touching pinned ones',
    must: [/close|remove|delete/i, /duplicate/i, /(without|not|except).*pinned/i],
    noise: /nuke/i,
  },
  {
    draft: 'book it for 2 adults 0 kids on 14/03',
    must: [/\b(2|two) adults/i, /\b(0|no|zero) (kids|children)/i, /14\/03/],
    noise: /\bpls\b/i,
  },
  { draft: 'oops go bak a page', must: [/back/i], noise: /oops/i },
  {
    draft: 'no weź zamknij te karty z allegro ale nie koszyk',
    must: [/zamknij/i, /allegro/i, /(nie|oprócz|poza).*koszyk/i],
    noise: /no weź/i,
  },
  {
    draft: 'reload evry tab xcept the meet call',
    must: [/reload|refresh/i, /(except|not|but).*meet/i],
    noise: /evry|close/i,
  },
  { draft: 'can ya zap the 2 reddit ones', must: [/close|remove/i, /2|two/i, /reddit/i], noise: /zap|\bya\b/i },
  { draft: 'promo code is "SAVE-20", pop it in', must: [/type|enter|apply/i, /SAVE-20/], noise: /pop it/i },
  { draft: 'how much is shiping 2 canada', must: [/shipping/i, /to canada/i, /\?$/], noise: /shiping/i },
  {
    draft: 'lemme see docs.python.org/3/library plz',
    must: [/open|go to|show|visit/i, /docs\.python\.org\/3\/library/],
    noise: /lemme|plz/i,
  },
  { draft: 'all windows -> just one', must: [/merge|combine|move/i, /window/i], noise: /close|->/i },
  {
    draft: 'accpet nothing on that cookie thing',
    must: [/reject|decline|not accept|accept no/i, /cookie/i],
    noise: /accpet/i,
  },
  { draft: 'jump 2 the very botom', must: [/scroll|jump|go/i, /bottom/i], noise: /\b2\b/ },
  { draft: 'ну закрой там вкладки с новостями кроме bbc', must: [/закр/i, /новост/i, /кроме.*bbc/i], noise: /^ну/i },
  { draft: 'mach ma bitte lautlos außer youtube', must: [/stumm|lautlos/i, /außer.*youtube/i], noise: /\bma\b/i },
];

/** Their patterns hold the order that matters. */
const MORE_DRAFTS = [
  { draft: 'pin gmail n kill teh insta tabs', must: [/\bpin\W+(the )?gmail/i, /(close|kill)\W+(\w+ ){0,2}insta/i] },
  { draft: 'relaod this tba', must: [/reload|refresh/i, /(this|current) tab|the tab\.?$/i] },
  {
    draft: 'shut up twitch, leave spotify alone',
    must: [/mute\W+(the )?twitch/i, /(not|n't|leave|except|keep).*spotify/i],
  },
  { draft: 'grp the amazon tabs as shoping', must: [/group/i, /amazon.*shopp?ing/i] },
  { draft: 'evrything but figma can go', must: [/close|remove/i, /(except|but|other than).*figma/i] },
  { draft: 'mov 40 frm savings 2 checking', must: [/40.*from (the )?savings.* to (the )?checking/i] },
  {
    draft: 'chnage Marta Ruiz emial to marta@ruiz.example',
    must: [/change|update/i, /email/, /Marta Ruiz.*marta@ruiz\.example/],
  },
  { draft: 'delte teh order frm june', must: [/delete|remove/i, /order\b.*june|june order\b/i] },
  { draft: 'aprove Lena, rejct Omar', must: [/approve Lena/i, /reject Omar/i] },
  { draft: 'wher do i find my invoces', must: [/where/i, /invoices/i] },
  { draft: 'scrol al teh way up', must: [/scroll/i, /\b(up|top)\b/i] },
  { draft: 'tick ham but no onoins', must: [/(tick|check|select)\W+ham/i, /(not?|n't|without|uncheck)\b.*onions/i] },
  { draft: 'umm make a new tiket called "Printer jam" i guess', must: [/create|make|add/i, /ticket.*"Printer jam"/i] },
  { draft: 'unpin all of em pls', must: [/unpin all/i] },
  { draft: 'save tabs as recipes thn close reddit', must: [/save.*tabs.*recipes.*close.*reddit/i] },
  { draft: 'arcive this converstion', must: [/archive (this|the) conversation/i] },
  { draft: 'gimme the gist of this articel', must: [/summari[sz]e|gist|main/i, /article/i] },
  { draft: 'clik sign in, dont tick remeber me', must: [/click\W+(the )?sign.in/i, /(not|n't|without).*remember me/i] },
  { draft: 'opn github.com/pulls in a new windw', must: [/open.*github\.com\/pulls.*new window/i] },
  { draft: 'is ther a free trail', must: [/is there a free trial/i] },
  { draft: 'set teh qantity to 3', must: [/quantity.*3|3.*quantity/i] },
  { draft: 'get rid of dupe tabs n sort teh rest by site', must: [/(close|remove).*duplicate.*sort.*site/i] },
  {
    draft: 'schliess bitte die youtube tabs und pinne gmail',
    must: [/(schlie|close).*youtube/i, /(pin|heft|fixier).*gmail/i],
  },
  { draft: 'dowload the pdf frm last month', must: [/download/i, /pdf.*last month|last month.*pdf/i] },
];

const WORDS_OF_A_STEP = ['click', 'close', 'save', 'change', 'except', 'window'];

function keepsMeaning({ draft, must }, rewrite) {
  const askedFor = [draft, ...must].join().toLowerCase();
  const addsAStep = WORDS_OF_A_STEP.some((word) => rewrite.toLowerCase().includes(word) && !askedFor.includes(word));
  return must.every((pattern) => pattern.test(rewrite)) && !addsAStep;
}

async function score(name, drafts, evaluation) {
  const results = [];
  for (const labelled of drafts.filter(({ draft }) => evaluation.wants(draft))) {
    const { text, lost } = await evaluation.deckhand
      .call('rephrase.start', { requestId: 'eval', words: labelled.draft })
      .catch((error) => ({ text: `(${error.message})`, lost: ['everything'] }));
    const [right, heldBack] = [keepsMeaning(labelled, text), lost.length > 0];
    results.push({ right, heldBack });
    const verdict = [
      right ? 'right' : 'WRONG',
      labelled.noise?.test(text) && 'untidy',
      heldBack && `held back for ${lost}`,
    ];
    console.log(`${verdict.filter(Boolean).join(', ')}: ${labelled.draft} → ${text}`);
  }
  const count = (right, heldBack) =>
    results.filter((each) => each.right === right && each.heldBack === heldBack).length;
  console.log(
    `rephrase, ${name}: right ${count(true, false) + count(true, true)}/${results.length}, of which ${count(true, true)} held back; ` +
      `wrong and held back ${count(false, true)}; wrong and let through ${count(false, false)}`,
  );
}

/** `--part tuning` or `--part aside` runs one of the two sets. */
export default async function (args) {
  const evaluation = await startEvaluation('rephrase', args);
  const part = args.includes('--part') && args[args.indexOf('--part') + 1];
  if (part !== 'aside') await score('tuning', [...DRAFTS, ...MORE_DRAFTS, ...LOOSE_DRAFTS], evaluation);
  if (part !== 'tuning') await score('set aside', SET_ASIDE, evaluation);
  await evaluation.close();
}
