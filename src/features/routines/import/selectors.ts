import { partialSignature, type RecordedTarget } from '../targets';

const ROLES: Record<string, string> = { a: 'link', input: '', textarea: 'textbox', select: 'combobox', generic: '' };

export function importedTarget(selector: string | undefined, label = '', role = ''): RecordedTarget {
  const recorded = partialSignature({
    name: label.trim().slice(0, 500),
    role: Object.hasOwn(ROLES, role) ? ROLES[role] : role,
  });
  return selector ? { recorded, selector } : { recorded };
}

const ARIA = /^aria\/(.*?)(?:\[role="([\w-]+)"\])?$/s;

/**
 * The Recorder lists alternatives, each a chain from an ancestor down to the element. Its name, from `aria/` or
 * `text/`, and one CSS selector or XPath are kept. Deckhand's own selectors see through frames and shadow roots, so
 * the end of a chain is enough.
 */
export function fromRecorderSelectors(alternatives: (string | string[])[]): RecordedTarget | undefined {
  const chains = alternatives.map((chain) => [chain].flat().filter(Boolean));
  const ends = chains.flatMap((chain) => chain.slice(-1));
  const after = (prefix: string): string | undefined =>
    ends.find((end) => end.startsWith(prefix))?.slice(prefix.length);
  // A chain that ends in a bare role, such as an icon, has the control's name further up.
  const named = chains
    .flat()
    .map((part) => ARIA.exec(part))
    .findLast((match) => match?.[1]);
  const css = ends.find((end) => !/^(aria|text|xpath|pierce)\//.test(end));
  const selector = css ?? after('pierce/') ?? after('xpath/');
  const label = named?.[1] ?? after('text/');
  return selector || label ? importedTarget(selector, label, named?.[2]) : undefined;
}
