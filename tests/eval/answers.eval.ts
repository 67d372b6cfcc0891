import { outcomeText } from '../../src/core/run';
import { startEvaluation, summarise } from './support/evaluation';
import { QUESTIONS, savedPages, UNANSWERED } from './support/page-questions';

const ADMITS = /does not hold the answer|No passage bears this answer out/;

/** Each page's first question, and one that it does not answer. `--all` asks every question. */
export default async function answers(args) {
  const pages = savedPages(args);
  if (pages.length === 0) return;
  const { deckhand, sites, wants, attempt, trace, reset, close } = await startEvaluation('answers', args);
  const [answered, cited, admitted, uncited] = [[], [], [], []];
  for (const { name, html } of pages.filter(({ name }) => wants(name))) {
    const questions = QUESTIONS[name].slice(0, args.includes('--all') ? undefined : 1);
    for (const [question, answer] of [...questions, [UNANSWERED[name]]]) {
      await reset();
      await deckhand.open(sites.add(`http://${name}.test/`, html));
      const result = await attempt(question);
      trace(`${name}-${question}`, result);
      const said =
        result.run.replies
          .map(({ text }) => text)
          .join(' ')
          .trim() || outcomeText(result.run);
      const citations = result.run.replies.flatMap(({ card }) => card?.data.citations ?? []);
      const right = (answer ?? ADMITS).test(said);
      (answer ? answered : admitted).push({ ...result, right });
      if (answer) cited.push({ ...result, right: citations.some(({ text }) => answer.test(text)) });
      else uncited.push({ ...result, right: citations.length === 0 });
      console.log(`${right ? 'right' : 'WRONG'}: ${question} → ${said.replace(/\s+/g, ' ').slice(0, 200)}`);
    }
  }
  await close();
  summarise('the answer holds the fact', answered);
  summarise('a cited passage holds the fact', cited);
  summarise('says that the page lacks the answer', admitted);
  summarise('cites nothing where the page lacks the answer', uncited);
}
