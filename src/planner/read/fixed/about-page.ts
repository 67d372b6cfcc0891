import { isThing, isToggle } from '../../page/controls';
import { find } from '../../page/find';
import { nameOf } from '../../page/names';
import type { Page } from '../../page/tree';
import { fieldsOf } from '../../page/forms';
import { controlsForVerb, rowsShowing, starters } from './on-page';
import { togglesNamedIn } from '../../widgets/options';
import { coverage, COVERS, holdsPhrase, termsOf } from '../../words/terms';
import { type Errand, errandOf } from './errand';
import { instructionsOf } from './instructions';

const ON_CONTROLS = /^(?:click|choose|untick|enter|set|adjust|expand|drag|submit)$/;

/** "Stop sending me offers" reads as a "don't", unless the page has that switch. */
export async function namesASwitch(words: string, look: () => Promise<Page | undefined>): Promise<boolean> {
  const [first] = instructionsOf(words);
  const isReworded = first && /^(?:choose|untick)$/.test(first.act) && !words.toLowerCase().includes(first.verb);
  if (!isReworded) return false;
  const page = await look();
  return page !== undefined && find(page, first.object, isToggle).parts.some(isToggle);
}

/** Whether words that no rule knows are about this page: they name one of its rows, or a verb that it offers. */
export async function isAboutPage(
  words: string,
  isOrder: boolean,
  look: () => Promise<Page | undefined>,
): Promise<boolean> {
  const instructions = instructionsOf(words);
  if (isOrder && instructions.some(({ act }) => ON_CONTROLS.test(act))) return true;
  // A remark asks for something only when it says who is to get what.
  const errands = instructions.map((each) => errandOf(each)).filter(({ recipient }) => isOrder || recipient);
  const page = errands.length > 0 ? await look() : undefined;
  if (!page) return false;
  const things = page.parts.filter(isThing);
  const offers = (errand: Errand): boolean =>
    controlsForVerb(things, errand).parts.length > 0 ||
    starters(things, errand).length > 0 ||
    togglesNamedIn(page, errand.words, errand.facts).length > 0 ||
    fieldsOf(page).some(
      (field) =>
        coverage(termsOf(nameOf(field)), termsOf(errand.words)) >= COVERS.most ||
        errand.facts.some(({ shape }) => shape === 'date' && field.attributes.type === 'date') ||
        field.control?.state.options?.some((option) => /\p{L}{3}/u.test(option) && holdsPhrase(errand.words, option)),
    );
  return errands.some(
    (errand) =>
      errand.subjects.some((fact) => !fact.loose && rowsShowing(page, fact).length > 0) || (isOrder && offers(errand)),
  );
}
