const CSS_IN_JS =
  /^(css|sc|jsx|jss|svelte|emotion|styled|astro)-(?=[\w-]*[\dA-Z])[\w-]+$|^(ng-|_ng|jss\d|makeStyles-|css-[a-z]{6,7}$)/;
/** `Button_primary__x7Yz2` and `_primary_1a2b3_12`: what is left without the hash is in the source. */
const CSS_MODULE =
  /^([A-Za-z][\w-]*?)_{2,3}(?=[\w-]{5,8}$)[\w-]*?(?:\d|[A-Z]\w*[A-Z])[\w-]*$|^_([A-Za-z][\w-]*)_[a-z\d]{5}_\d+$/;

function looksHashed(name: string): boolean {
  // Utility classes such as `w-[13.5rem]` and `2xl:p-4` are written by hand.
  if (/[:[/.]/.test(name)) return false;
  return name.split(/[-_]/).some((part) => {
    const digitsInside = part.length >= 5 && /\d[a-z].*\d|[a-z]\d+[a-z]{2}|^\d+[a-z]+\d/i.test(part);
    const scrambledCase =
      /^[a-z]{5,7}$/i.test(part) && /[a-z][A-Z]{2}[a-z]|[a-z][A-Z][a-z]?[A-Z]|^[a-z]{1,2}[A-Z]{3}/.test(part);
    return digitsInside || scrambledCase;
  });
}

function sourceName(name: string): string | undefined {
  if (CSS_IN_JS.test(name)) return undefined;
  const module = CSS_MODULE.exec(name);
  if (module) return module[1] ?? module[2];
  return looksHashed(name) ? undefined : name;
}

/** The class names that a search of the source can find. */
export function sourceClasses(names: Iterable<string>): string[] {
  return [...new Set([...names].flatMap((name) => sourceName(name) ?? []))];
}

/** Those of them that are also on the element as they stand, for a selector. */
export const stableClasses = (names: Iterable<string>): string[] =>
  [...names].filter((name) => sourceName(name) === name);
