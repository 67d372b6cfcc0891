/** A message with `{name}` placeholders, or its plural forms, chosen by the `count` parameter. */
export type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type MessageParams = Record<string, string | number>;
export type Translations = Record<string, Record<string, Message>>;
export type Catalogue<Key extends string> = Record<Key, (params?: MessageParams) => string>;

export const LANGUAGES = ['en', 'pl', 'es', 'fr', 'de', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

let language: Language = 'en';
let translations: Translations = {};

export function setLanguage(next: Language, messages: Translations): void {
  language = next;
  translations = messages;
}

export function currentLanguage(): Language {
  return language;
}

function format(message: Message, writtenIn: Language, params: MessageParams): string {
  const template =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(writtenIn).select(Number(params.count))] ?? message.other ?? '');
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(params[name] ?? placeholder));
}

/** Declares English messages. Call them where they are shown, never at import time: the language can change. */
export function catalogue<Key extends string>(namespace: string, english: Record<Key, Message>): Catalogue<Key> {
  const entries = Object.entries<Message>(english).map(([key, message]) => [
    key,
    (params: MessageParams = {}): string => {
      const translated = translations[namespace]?.[key];
      return translated ? format(translated, language, params) : format(message, 'en', params);
    },
  ]);
  return Object.fromEntries(entries) as Catalogue<Key>;
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** `RegExp.escape` is not in Node 20, where the unit tests run. */
export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
