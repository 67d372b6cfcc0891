import { withoutCourtesy } from '../words/courtesies';

const FORM = '(?:this|it|here|(?:the|this) (?:\\w+ )?(?:form|page|fields))';
const OWN = String.raw`(my (?:(?! (?:in|into|to|as|for|on|with|from|is) )[\p{L}'’ ,-])+?)`;
const ENTERING = [
  `(?:auto)?(?:fill|complete)(?: in| out)?(?: ${FORM})?(?: in| out)? (?:with|using|from) ${OWN}`,
  `(?:fill (?:in|out)|enter|type(?: in)?|put in|insert) ${OWN}(?: here| (?:in|into|on) ${FORM})?`,
  `(?:use|put|fill) ${OWN} (?:(?:in )?here|(?:in|into|on|for) ${FORM})`,
].map((pattern) => new RegExp(`^(?:${pattern})$`, 'iu'));

/** The "my …" of words that ask for nothing but to have it entered in the form in sight. */
export const factsToEnter = (words: string): string | undefined =>
  ENTERING.map((pattern) => pattern.exec(withoutCourtesy(words))?.[1]).find(Boolean);
