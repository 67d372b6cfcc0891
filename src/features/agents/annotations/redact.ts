import type { AnnotatedElement } from '../../../core/integrations/annotation';
import type { Components, PickedElement } from '../../../core/integrations/picker';
import { withoutCardNumbers } from '../../../lib/secrets';
import { oneLine, truncate } from '../../../lib/text';

const REDACTED = '[redacted]';
const LONGEST = { text: 200, attribute: 120, tag: 600, field: 1000 };
const COMPONENTS_KEPT = 8;

const SECRET_NAME =
  /token|secret|passw|pwd|api.?key|(access|private|license).?key|credential|csrf|xsrf|nonce|signature|session|jwt|bearer|(^|[^a-z])(auth(orization)?|otp|cvv|cvc|ssn)($|[^a-z])/i;
/** In an address these short names carry secrets too. */
const SECRET_PARAMETER = /^(key|code|sig|sid|state|pass)$/i;
const KNOWN_SHAPES =
  /\b(eyJ[\w-]{5,}\.[\w-]+(\.[\w-]*)?|[sprw]k[-_](live|test|proj|ant)[-_][\w-]{6,}|(sk-|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|npm_|hf_)(?=[\w-]*[\dA-Z])[\w-]{12,})|(?<=\bBearer )[\w.~+/=-]{8,}/g;

/** Long, and mixing digits into its letters as no word or slug does. */
const looksRandom = (word: string): boolean =>
  word
    .split(/[-_]/)
    .some((part) => part.length >= 20 && (part.match(/\d+/g)?.length ?? 0) >= 2 && /[a-z]/i.test(part)) ||
  (word.match(/[a-z][A-Z]|\d[a-z]|[a-z]\d/gi)?.filter((pair) => /\d/.test(pair)).length ?? 0) >= 6;

/** Collapses white space, and takes out whatever looks like a key, a token or a card number. */
export function redact(text: string): string {
  const isSecretName = (name: string): boolean => SECRET_NAME.test(name) || SECRET_PARAMETER.test(name);
  return withoutCardNumbers(oneLine(text))
    .replace(/(?<=:\/\/)[^/\s@]+@/g, '')
    .replace(/([?&#;])([\w.%-]+)=[^&#\s]+/g, (pair, mark: string, name: string) =>
      isSecretName(name) ? `${mark}${name}=${REDACTED}` : pair,
    )
    .replace(/"([\w-]+)": ?"[^"]+"/g, (pair, name: string) =>
      SECRET_NAME.test(name) ? `"${name}":"${REDACTED}"` : pair,
    )
    .replace(KNOWN_SHAPES, REDACTED)
    .replace(/[\w+-]{24,}={0,2}/g, (word) => (looksRandom(word) ? REDACTED : word));
}

function openingTag(tag: string, attributes: PickedElement['attributes']): string {
  const written = attributes.map(([name, value]) => {
    const shown = value && SECRET_NAME.test(name) ? REDACTED : truncate(redact(value), LONGEST.attribute);
    return shown ? ` ${name}="${shown.replaceAll('"', '&quot;')}"` : ` ${name}`;
  });
  return `${truncate(`<${tag}${written.join('')}`, LONGEST.tag)}>`;
}

/** An element as it may be sent. */
export function publishable(
  { element, attributes }: PickedElement,
  components: Components | undefined,
): AnnotatedElement {
  const clean = (value: string, limit = LONGEST.field): string => truncate(redact(value), limit);
  const optional = (value: string | undefined): string | undefined => (value && clean(value)) || undefined;
  return {
    ...element,
    selector: clean(element.selector),
    id: optional(element.id),
    testId: optional(element.testId),
    role: optional(element.role),
    ariaLabel: optional(element.ariaLabel),
    landmark: optional(element.landmark),
    classes: element.classes.map((name) => clean(name)),
    ancestors: element.ancestors.map((name) => clean(name)),
    text: clean(element.text, LONGEST.text),
    componentPath: optional(components?.names.slice(-COMPONENTS_KEPT).join(' > ')),
    framework: optional(components?.framework),
    html: openingTag(element.tag, attributes),
  };
}
