import { holdsTerms } from '../../page/rows';
import { splitList } from '../../words/sealed';

/** In "the budget for 2024 and 2025", a bare figure goes on from the words before it. */
export function seriesOf(words: string, noun: string): string[] {
  const [first = '', ...others] = splitList(words);
  const [, head = first, figure] = /^(?:(.*) )?(\d+)$/.exec(first) ?? [];
  const goesOn = others.every((each) => /^\d+$/.test(each)) && others.length > (figure ? 0 : 1);
  if (!goesOn || /\d/.test(head)) return splitList(words);
  const shared = head.split(' ').filter((word) => !holdsTerms(noun, word));
  return [figure ?? [], others].flat().map((each) => [...shared, each].join(' ').trim());
}

/** In "the Alder and Fjord blankets" the last word belongs to each. */
export function namesAmong(series: string, noun: string): string[] {
  const names = seriesOf(series, noun).map((each) => each.replace(/^the /, ''));
  const [, last = '', kind] = /^(\S+) (\p{Ll}+)s$/u.exec(names.at(-1) ?? '') ?? [];
  const isShared = kind && names.length > 1 && names.slice(0, -1).every((each) => !each.includes(' '));
  return isShared ? names.with(-1, last).map((each) => `${each} ${kind}`) : names;
}
