/**
 * A password or card number in a request is swapped for a token before anything else reads the request. Plans,
 * prompts, chats and routines hold the token; the runner swaps it back as it types.
 */
export const SECRET_TOKEN = /SECRET_(\d+)/g;

const NAME = String.raw`(?:pass(?:word|code|phrase)|pwd|cvv|cvc|has[łl]o|has[łl]em|contraseña|mot de passe|passwort|kennwort|парол(?:ь|ем))`;
const QUOTED = String.raw`"(?<double>[^"]+)"|“(?<curly>[^”]+)”|'(?<single>[^']+)'`;
const AFTER_NAME = new RegExp(
  String.raw`${NAME}(?:\s+field)?(?:\s*[:=]\s*|\s+(?:(?:is|as|to|with|of|es|est|ist)\s+)?)(?:${QUOTED}|(?<bare>\S+))`,
  'giu',
);
const BEFORE_NAME = new RegExp(
  String.raw`(?:${QUOTED}|(?<=\b(?:type|enter|put|write)\s)(?<bare>\S+))\s+(?:in|into|as|for)\s+(?:(?:the|my)\s+)?["“']?(?:(?:new|current|confirm)\s+)?${NAME}`,
  'giu',
);
const CARD = /(?<![\w/=.-])[2-6]\d{3}(?:[ -]?\d){9,15}(?![\w/])/g;

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number);
  return digits.reduce((sum, digit, i) => sum + (i % 2 ? ((digit * 2) % 10) + Number(digit > 4) : digit), 0) % 10 === 0;
}

/** For page text on its way to a model or a note. */
export function withoutCardNumbers(text: string): string {
  return text.replace(CARD, (number) => (passesLuhn(number) ? '[card number]' : number));
}

export const holdsSecretToken = (text: string): boolean => text.search(SECRET_TOKEN) >= 0;

/** Swaps the secrets of a text for tokens, and adds their values to `values`, where `SECRET_1` is the first. */
export function maskSecrets(text: string, values: string[] = []): string {
  const tokenFor = (value: string): string => `SECRET_${values.indexOf(value) + 1 || values.push(value)}`;
  const mask = (source: string, pattern: RegExp, isSecret: (bare: string) => boolean): string =>
    source.replace(pattern, (match: string, ...rest: unknown[]) => {
      const { double, curly, single, bare } = rest.at(-1) as Record<string, string | undefined>;
      const value = double ?? curly ?? single ?? bare!.replace(/[.,;]$/, '');
      if (!value || holdsSecretToken(value) || (bare && !isSecret(value))) return match;
      const at = pattern === AFTER_NAME ? match.lastIndexOf(value) : match.indexOf(value);
      return match.slice(0, at) + tokenFor(value) + match.slice(at + value.length);
    });
  // "my password is wrong" holds no secret: an unquoted one has to look unlike a word.
  const unlikeAWord = (word: string): boolean => /\d|[!@#$%^&*_+]\S|[a-z][A-Z]/.test(word) && !/^https?:/.test(word);
  const withoutCards = text.replace(CARD, (number) => (passesLuhn(number) ? tokenFor(number) : number));
  return mask(
    mask(withoutCards, BEFORE_NAME, (word) => !/^(it|this|that)$/i.test(word)),
    AFTER_NAME,
    unlikeAWord,
  );
}
