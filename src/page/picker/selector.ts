import { isGenerated } from '../describe';
import { TEST_IDS } from '../describe/locators';
import { stableClasses } from './classes';

const CLASSES_IN_A_STEP = 2;

export const testIdAttribute = (element: Element): string | undefined =>
  TEST_IDS.find((name) => element.getAttribute(name));

/** A form's field named "id" hides the property. */
function stableId(element: Element): string | undefined {
  const id = element.getAttribute('id');
  return id && !isGenerated(id) ? id : undefined;
}

/** Such as `button#save` or `li.item.done`. */
export function briefName(element: Element): string {
  const id = stableId(element);
  const classes = stableClasses(element.classList).slice(0, CLASSES_IN_A_STEP);
  return (
    CSS.escape(element.localName) + (id ? `#${CSS.escape(id)}` : classes.map((name) => `.${CSS.escape(name)}`).join(''))
  );
}

function stepTo(element: Element): string {
  const attribute = testIdAttribute(element);
  const testId = attribute && element.getAttribute(attribute);
  const own = testId
    ? `[${attribute}="${testId.replace(/["\\]/g, '\\$&').replace(/\n/g, '\\a ')}"]`
    : briefName(element);
  const siblings = [...(element.parentNode as ParentNode).children];
  return siblings.filter((sibling) => sibling.matches(own)).length > 1
    ? `${own}:nth-child(${siblings.indexOf(element) + 1})`
    : own;
}

/** The shortest chain of children that finds only this element. ` >>> ` enters a shadow root. */
export function selectorOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  let selector = stepTo(element);
  for (
    let above = element.parentElement;
    above && root.querySelectorAll(selector).length > 1;
    above = above.parentElement
  )
    selector = `${stepTo(above)} > ${selector}`;
  return root instanceof ShadowRoot ? `${selectorOf(root.host)} >>> ${selector}` : selector;
}
