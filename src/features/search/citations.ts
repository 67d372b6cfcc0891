import { hostOf } from '../../lib/address';
import { escapeMarkdown } from '../../lib/markdown';
import { truncate } from '../../lib/text';
import type { SearchResult } from '../../core/integrations/web-search';

const CODE = /(`[^`\n]+`)/;
const CITATION = /\[(\d+(?:, ?\d+)*)\]/;
/** Without these marks Markdown has no link of any kind: inline, by reference, in angle brackets, or a bare address. */
const LINK_MARK = /[\\`[\]<@]|!(?=\[)|:(?=\/\/)|(?<=www)\./;
const SPECIAL = new RegExp([CODE, CITATION, LINK_MARK].map(({ source }) => source).join('|'), 'gi');

const linkTo = (label: string, url: string): string => `[${label}](<${url}>)`;

/** The only links in an answer are those that code makes to the sources: a result could have dictated any other. */
export function withCitations(answer: string, results: SearchResult[]): string {
  const cite = (number: number): string => {
    const result = results[number - 1];
    return result ? linkTo(`\\[${number}\\]`, result.url) : '';
  };
  return answer.replace(/\]\([^)\s]*\)?/g, ']').replace(SPECIAL, (found, code?: string, numbers?: string) => {
    if (numbers) return numbers.split(',').map(Number).map(cite).join('');
    if (!code) return `\\${found}`;
    // A table's bar or a neighbouring backtick can end a code span early, so one that could hold a link is made text.
    return /:\/\/|www\.|mailto:|\w@|\]:|\]\(/i.test(code) ? withCitations(code.slice(1, -1), []) : code;
  });
}

export function sourceList(results: SearchResult[], withSnippets: boolean): string {
  const line = ({ title, url, snippet }: SearchResult, i: number): string =>
    `${i + 1}. ${linkTo(escapeMarkdown(title), url)} · ${escapeMarkdown(withSnippets ? truncate(snippet, 200) : hostOf(url))}`;
  return results.map(line).join('\n');
}
