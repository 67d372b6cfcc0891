/** Makes words from a page, a tab or a model show as they are inside a Markdown line. */
export function escapeMarkdown(words: string): string {
  return words.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)|^[#+=-]|(?<=^\d+)[.)]/g, '\\$&');
}
