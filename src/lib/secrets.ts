/**
 * A password or card number in a request is swapped for a token before anything else reads the request. Plans,
 * prompts, chats and routines hold the token; the runner swaps it back as it types.
 */
export const SECRET_TOKEN = /SECRET_(\d+)/g;

const NAME = String.raw`(?:pass(?:word|code|phrase)|pwd|\bpw\b|cvv|cvc|has[łl]o|has[łl]em|contraseña|mot de passe|passwort|kennwort|парол(?:ь|ем))`;
const QUOTED = String.raw`"(?<double>[^"]+)"|“(?<curly>[^”]+)”|'(?<single>[^']+)'`;
const AFTER_NAME = new RegExp(
  String.raw`(?<given>\b(?:with|and|using)\s+(?:the\s+)?)?${NAME}(?:\s+(?:field|box|input)|\s+for\s+\S+(?=\s+is\s|:))?(?:\s*(?<sign>[:=])\s*|\s+(?<link>(?:is|as|to|with|of|es|est|ist)\s+)?)(?:${QUOTED}|(?<bare>\S+))`,
  'giu',
);
const BEFORE_NAME = new RegExp(
  String.raw`(?:${QUOTED}|(?<=(?:\b(?:type|enter|put|write|and)|,)\s)(?<bare>\S+))\s+(?:in|into|as|for)\s+(?:(?:the|my)\s+)?["“']?(?:(?:new|current|confirm)\s+)?${NAME}`,
  'giu',
);
const CARD = /(?<![\w/=.-])[2-6]\d{3}(?:[ -]?\d){9,15}(?![\w/])/g;

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number);
  return digits.reduce((sum, digit, i) => sum + (i % 2 ? ((digit * 2) % 10) + Number(digit > 4) : digit), 0) % 10 === 0;
}

/** A match may run on into an expiry date or a security code, so its shorter beginnings are tried too. */
function replaceCards(text: string, replacement: (number: string) => string): string {
  return text.replace(CARD, (digits) => {
    const ends = [digits.length, ...[...digits.matchAll(/[ -]/g)].map(({ index }) => index).reverse()];
    const end = ends.find((at) => /^(\D?\d){13,}$/.test(digits.slice(0, at)) && passesLuhn(digits.slice(0, at)));
    return end ? replacement(digits.slice(0, end)) + digits.slice(end) : digits;
  });
}

/** For page text on its way to a model or a note. */
export const withoutCardNumbers = (text: string): string => replaceCards(text, () => '[card number]');

export const holdsSecretToken = (text: string): boolean => text.search(SECRET_TOKEN) >= 0;

const SECRET_NAME =
  /pass(?:word|wd|code|phrase)|\bpass\b|pwd|\bcv[vc]\b|\bpin\b|card[\W_]?n(?:umber|um|o\b)|\bcc[-_]|\botp\b|one-time-code/i;

/** For names, headers and selectors, where there is no field to ask. */
export const soundsSecret = (words: string): boolean => SECRET_NAME.test(words);

type Found = Record<string, string | undefined>;

const ORDINARY_WORD =
  /^(it|this|that|the|my|a|an|then|and|or|fields?|box(es)?|reset|manager|from|in|into|on|for|are|please|below|above)$/i;

/** "My password is wrong" holds no secret: an unquoted one looks unlike a word, or is plainly being handed over. */
function followsAsSecret(word: string, { given, sign, link }: Found): boolean {
  if (/^https?:/.test(word) || ORDINARY_WORD.test(word)) return false;
  return Boolean(sign ?? (given && !link)) || /^with/i.test(link ?? '') || /\d|[!@#$%^&*_+]\S|[a-z][A-Z]/.test(word);
}

/** Swaps the secrets of a text for tokens, and adds their values to `values`, where `SECRET_1` is the first. */
export function maskSecrets(text: string, values: string[] = []): string {
  const tokenFor = (value: string): string => `SECRET_${values.indexOf(value) + 1 || values.push(value)}`;
  const mask = (source: string, pattern: RegExp, isSecret: (bare: string, found: Found) => boolean): string =>
    source.replace(pattern, (match: string, ...rest: unknown[]) => {
      const found = rest.at(-1) as Found;
      const value = found.double ?? found.curly ?? found.single ?? found.bare?.replace(/[.,;]$/, '');
      if (!value || holdsSecretToken(value) || (found.bare && !isSecret(value, found))) return match;
      const at = pattern === AFTER_NAME ? match.lastIndexOf(value) : match.indexOf(value);
      return match.slice(0, at) + tokenFor(value) + match.slice(at + value.length);
    });
  const precedesAsSecret = (word: string): boolean =>
    !ORDINARY_WORD.test(word) && !/^(type|enter|put|write|click|log|sign|fill|go)$/i.test(word);
  return mask(mask(replaceCards(text, tokenFor), BEFORE_NAME, precedesAsSecret), AFTER_NAME, followsAsSecret);
}
