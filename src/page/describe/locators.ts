import type { ElementSignature } from '../../core/pages/element';
import type { Drawn } from './drawn';
import { perPass } from './pass';

const CLASSES_KEPT = 6;
const VALUE_LIMIT = 2000;
export const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];
const GENERATED =
  /^(?:css|sc|jss|jsx|svelte|emotion|radix|headlessui|mui|react-select|ember|ext-gen|ng-tns)[-\d:]|^[:«_]r|\d{4}|(?:^|[_-])(?=[a-zA-Z\d]{5,}(?:$|[_-]))[a-zA-Z]*\d+[a-zA-Z]+\d|__(?=[\w-]{5,6}$).*(?:\d|[A-Z].*[A-Z])/;

/** An id or class that a build or a framework made up, and that will be different next time. */
export const isGenerated = (name: string): boolean => GENERATED.test(name);

/** Counting a parent's children once keeps a long list linear. */
function countChildren({ ownChildren }: Drawn): void {
  const counts = new Map<string, number>();
  for (const child of ownChildren) counts.set(child.tag, (child.position = (counts.get(child.tag) ?? 0) + 1));
}

/** Empty in a shadow root, which XPath cannot enter. */
function xpathOf(part: Drawn): string {
  if (part.xpath !== undefined) return part.xpath;
  const { element, tag, ownParent } = part;
  const above = ownParent ? xpathOf(ownParent) : '';
  if (!above && element.parentNode !== document) return (part.xpath = '');
  if (ownParent && !part.position && ownParent.ownChildren.length > 1) countChildren(ownParent);
  const step = element instanceof HTMLElement && !tag.includes(':') ? tag : `*[local-name()="${tag}"]`;
  return (part.xpath = `${above}/${step}[${part.position || 1}]`);
}

const stableClasses = perPass((written: string) => {
  const classes = written.split(/\s+/).filter((name) => name && !isGenerated(name));
  return classes.length > 0 ? classes.slice(0, CLASSES_KEPT) : undefined;
});

const read = (part: Drawn, name: string): string | undefined =>
  part.attribute(name)?.slice(0, VALUE_LIMIT) || undefined;

/** A fragment, a path or a whole address that an address parser would leave as it is. */
const PLAIN_LINK = /^(?:#|\/(?!\/)|https?:\/\/(?:[a-z][a-z\d]*\.)+[a-z]+\/)[\w\-.():,~/%?=&+#]*$/;
const DOT_SEGMENT = /\/(?:\.|%2e)/i;

const baseOf = perPass((_: null) => /^(https?:\/\/[^/]+)[^#]*/.exec(document.baseURI));

/** Parsing each link's address is a twentieth of the cost of a page of links. */
function addressOf(link: HTMLAnchorElement | HTMLAreaElement): string {
  const written = link.getAttribute('href') ?? '';
  const base = PLAIN_LINK.test(written) && !DOT_SEGMENT.test(written) && baseOf(null);
  const start = base && (written[0] === 'h' ? '' : base[written[0] === '#' ? 0 : 1]);
  return (typeof start === 'string' ? start + written : link.href).slice(0, VALUE_LIMIT);
}

export function locatorsOf(part: Drawn): ElementSignature['locators'] {
  const { element, attributes } = part;
  const id = read(part, 'id');
  const classes = read(part, 'class');
  const isLink = element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement;
  const locators: ElementSignature['locators'] = {
    href: (isLink && addressOf(element)) || undefined,
    xpath: xpathOf(part) || undefined,
    classes: classes === undefined ? undefined : stableClasses(classes),
  };
  if (id && !isGenerated(id)) locators.id = id;
  if (part.isBare) return locators;
  const testId = TEST_IDS.find((name) => attributes.includes(name));
  locators.testId = testId && read(part, testId);
  locators.fieldName = read(part, 'name');
  locators.placeholder = read(part, 'placeholder');
  locators.autocomplete = read(part, 'autocomplete');
  return locators;
}
