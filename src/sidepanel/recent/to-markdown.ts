import { marked } from 'marked';
import { escapeMarkdown } from '../../lib/markdown';
import type { Chat, Run, StepRecord } from '../../core/runs/run';
import { withDots } from '../ui/format';
import { text } from './text';

function stepLine({ state, outcome, label, parentId, unverified }: StepRecord): string {
  const said = escapeMarkdown(withDots((state === 'done' && outcome) || label));
  return `${parentId ? '  ' : ''}- [${state === 'done' ? 'x' : ' '}] ${said}${unverified ? ` (${text.unverified()})` : ''}`;
}

function holdsImageOrHtml(markdown: string): boolean {
  let holds = false;
  void marked.walkTokens(marked.lexer(markdown), ({ type }) => void (holds ||= type === 'image' || type === 'html'));
  return holds;
}

/** A model's reply could name a remote image, which an editor would load. Here, as in the panel, it is a link. */
function withoutImages(reply: string): string {
  const escape = (pattern: RegExp): string => reply.replace(pattern, (match, kept?: string) => kept ?? `\\${match}`);
  const sparingCode = escape(/(^```[^]*?^```|`[^`\n]+`|\\.)|!(?=\[)|<(?=[a-z!/])/gim);
  // Stray backticks can make an image look like code to the pattern, so the parser has the last word.
  return holdsImageOrHtml(sparingCode) ? escape(/(\\.)|!(?=\[)|</g) : sparingCode;
}

function turnBlocks(run: Run): (string | undefined | false)[] {
  return [
    `## ${text.you()}`,
    withDots(run.prompt).split('\n').map(escapeMarkdown).join('  \n'),
    run.original && `*${escapeMarkdown(text.rephrasedFrom({ original: withDots(run.original) }))}*`,
    '## Deckhand',
    run.steps.map(stepLine).join('\n'),
    ...run.replies.map((reply) => withoutImages(withDots(reply.text))),
    run.outcome === 'unconfirmed' && `> (${text.unverified()}) ${escapeMarkdown(withDots(run.doubt ?? ''))}`.trim(),
    run.failure ? `> ${escapeMarkdown(withDots(run.failure.message))}` : run.state === 'stopped' && text.stopped(),
  ];
}

export function chatToMarkdown(chat: Chat, turns: Run[]): string {
  const head = [`# ${escapeMarkdown(withDots(chat.title))}`, new Date(chat.createdAt).toISOString()];
  return `${[...head, ...turns.flatMap(turnBlocks)].filter(Boolean).join('\n\n')}\n`;
}
