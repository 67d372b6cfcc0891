import type { ElementSignature } from '../../core/element';
import { attributesOf } from './dom';
import { perPass } from './pass';

const CLASSES_KEPT = 6;
const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];
const GENERATED =
  /^(?:css|sc|jss|jsx|svelte|emotion|radix|headlessui|mui|react-select|ember|ext-gen|ng-tns)[-\d:]|^[:«_]r|\d{4}|(?:^|[_-])(?=[a-zA-Z\d]{5,}(?:$|[_-]))[a-zA-Z]*\d+[a-zA-Z]+\d|__(?=[\w-]{5,6}$).*(?:\d|[A-Z].*[A-Z])/;

/** An id or class that a build or a framework made up, and that will be different next time. */
export const isGenerated = (name: string): boolean => GENERATED.test(name);

/** Each child's XPath step. Counting a parent's children once keeps a long list linear. */
const stepsUnder = perPass((parent: ParentNode) => {
  const counts = new Map<string, number>();
  const steps = new Map<Element, string>();
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    const tag = child.localName;
    const count = (counts.get(tag) ?? 0) + 1;
    counts.set(tag, count);
    const isPlain = child instanceof HTMLElement && !tag.includes(':');
    steps.set(child, `/${isPlain ? tag : `*[local-name()="${tag}"]`}[${count}]`);
  }
  return steps;
});

/** Undefined in a shadow root, which XPath cannot enter. */
const xpathOf = perPass((element: Element): string | undefined => {
  const parent = element.parentNode;
  const above = parent === document ? '' : parent instanceof Element ? xpathOf(parent) : undefined;
  return above === undefined ? undefined : above + stepsUnder(parent!).get(element);
});

const stableClasses = perPass((written: string) => {
  const classes = written.split(/\s+/).filter((name) => name && !isGenerated(name));
  return classes.length > 0 ? classes.slice(0, CLASSES_KEPT) : undefined;
});

export function locatorsOf(element: Element): ElementSignature['locators'] {
  const written = attributesOf(element);
  const read = (name?: string): string | undefined =>
    name && written.includes(name) ? element.getAttribute(name)!.slice(0, 2000) || undefined : undefined;
  const id = read('id');
  const isLink = element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement;
  return {
    testId: read(TEST_IDS.find((name) => written.includes(name))),
    id: id && !isGenerated(id) ? id : undefined,
    fieldName: read('name'),
    placeholder: read('placeholder'),
    autocomplete: read('autocomplete'),
    href: (isLink && element.href.slice(0, 2000)) || undefined,
    classes: stableClasses(read('class') ?? ''),
    xpath: xpathOf(element),
  };
}
