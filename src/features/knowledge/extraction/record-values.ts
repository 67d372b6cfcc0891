import { withoutCardNumbers } from '../../../lib/secrets';
import { isField, isOn, isSecret, isToggle, shownWithin } from '../../../planner/page/controls';
import { nameOf } from '../../../planner/page/names';
import { headingsOf, isInSideBar, isInSiteMenu } from '../../../planner/page/regions';
import { lineage, type Page, type Part, shownParts } from '../../../planner/page/tree';
import { attributeOf, labelledValues, valueOf } from '../../../planner/page/values';
import { nameScore, termsOf } from '../../../planner/words/terms';

const SAME_LABEL = 0.8;

const isContent = (part: Part): boolean =>
  !isSecret(part) && !isInSiteMenu(part) && !isInSideBar(part) && !lineage(part).some(({ tag }) => tag === 'footer');

/** An empty field or cell is a value too, and keeps the search from wandering on to the next label. */
function besideLabel(parts: Part[], label: string): string | undefined {
  const isNamed = (name: string): boolean => nameScore(label, name) >= SAME_LABEL;
  const field = parts.find((part) => (isField(part) || isToggle(part)) && isNamed(nameOf(part)));
  if (field) return isToggle(field) ? (isOn(field) ? 'yes' : 'no') : valueOf(field);
  const term = parts.find(
    (part) =>
      (part.tag === 'dt' || (/^t[dh]$/.test(part.tag) && part.parent?.children.length === 2)) && isNamed(part.text),
  );
  const next = term?.parent?.children[term.parent.children.indexOf(term) + 1];
  return next && /^[dt]d$/.test(next.tag) && !shownWithin(next).some(isField) ? next.text : undefined;
}

/** What a page shows under a label, or undefined if it has no such value. */
export function valueOnPage(page: Page, label: string): string | undefined {
  const parts = shownParts(page).filter(isContent);
  const labels = [...new Set([label, label.replace(/ (?:number|address)(?:e?s)?$/i, '')])];
  const labelled = (name: string): string | undefined =>
    besideLabel(parts, name) ?? labelledValues(parts, name).find(({ score }) => score >= SAME_LABEL)?.value;
  const content = parts.find(({ tag }) => tag === 'main') ?? parts.find(({ tag }) => tag === 'article') ?? parts[0];
  const isTitle = /^(?:name|titl|head)$/.test(termsOf(label).join());
  const unlabelled = (): string | undefined =>
    isTitle
      ? (parts.find(({ tag, text }) => tag === 'h1' && text)?.text ?? headingsOf(page)[0])
      : content && attributeOf(onlyContent(content, new Set(parts)), label);
  const value = labels.map(labelled).find((each) => each !== undefined) ?? unlabelled();
  return value && withoutCardNumbers(value.trim());
}

/** The site's own phone number in the footer is no record's. */
function onlyContent(part: Part, kept: Set<Part>): Part {
  const children = part.children.filter((child) => kept.has(child)).map((child) => onlyContent(child, kept));
  const isWhole = children.length === part.children.length && children.every((child, i) => child === part.children[i]);
  const own = part.content.filter((item) => typeof item === 'string');
  return isWhole ? part : { ...part, children, text: [...own, ...children.map(({ text }) => text)].join('\n') };
}
