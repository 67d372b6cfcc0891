import { tidy } from './blocks';

const NEXT_WORDS =
  'next(?: page| \\d+| results)?|older(?: posts| entries)?|(?:load|show|see) more(?: results)?|more|' +
  'następna(?: strona)?|dalej|(?:página )?siguiente|(?:page )?suivante?|weiter|nächste(?: seite)?|' +
  'далее|следующая(?: страница)?|впер[её]д|下一页|次へ';
const SAYS_NEXT = new RegExp(`^(?:go to (?:the )?)?(?:${NEXT_WORDS})[\\s›»→>….]*$`, 'iu');
const PAGER = 'nav, [class*=pag i], [aria-label*=pag i]';

/** Higher is surer; 0 is not a way to the next page. */
function evidenceOf(control: HTMLElement): number {
  if (control.matches('[rel~=next]')) return 5;
  const labels = [control.textContent, control.ariaLabel, control.title, (control as HTMLInputElement).value];
  const names = labels.map((label) => tidy(String(label ?? '')));
  const inPager = Number(control.closest(PAGER) !== null);
  if (names.some((name) => SAYS_NEXT.test(name))) return names.some((name) => /^more/i.test(name)) ? 1 : 3 + inPager;
  // "»" often leads to the last page, so it counts for less than "›".
  return names.some((name) => /^[›>→]$/.test(name)) ? 2 : Number(names.includes('»')) * inPager;
}

function selectorOf(element: Element): string {
  const parent = element.parentElement;
  return parent ? `${selectorOf(parent)} > :nth-child(${[...parent.children].indexOf(element) + 1})` : ':root';
}

/** A selector for the control that shows more rows, unless the page has none or has turned it off. */
export function findNextPage(): string | undefined {
  const [best] = [
    ...document.querySelectorAll<HTMLElement>('a, button, [role=button], [role=link], input[type=button]'),
  ]
    .map((control) => ({ control, evidence: evidenceOf(control) }))
    .filter(({ control, evidence }) => evidence > 0 && control.checkVisibility())
    .filter(({ control }) => !control.closest('[class*=carousel i], [class*=slider i], [aria-haspopup]'))
    .sort((a, b) => b.evidence - a.evidence);
  if (!best || best.control.closest(':disabled, [aria-disabled=true], .disabled')) return undefined;
  return selectorOf(best.control);
}
