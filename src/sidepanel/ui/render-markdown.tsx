import DOMPurify from 'dompurify';
import { Marked } from 'marked';
import { type ComponentChild, h, type JSX } from 'preact';
import { escapeHtml } from '../../lib/text';
import { CopyButton } from './copy-button';
import { text } from './text';

const markdown = new Marked({
  breaks: true,
  renderer: {
    html: (token) => escapeHtml(token.text),
    // Loading an image would tell its server whatever a page had talked a model into putting in the address.
    image: (token) => `<a href="${escapeHtml(token.href)}">${escapeHtml(token.text || text.image())}</a>`,
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
  },
});

const SAFE = {
  ALLOWED_TAGS:
    'p br hr a em strong del code pre blockquote ul ol li h1 h2 h3 h4 h5 h6 table thead tbody tr th td'.split(' '),
  ALLOWED_ATTR: ['href', 'start', 'class'],
  ADD_URI_SAFE_ATTR: ['start'],
  ALLOWED_URI_REGEXP: /^(?:https?:\/\/|mailto:|obsidian:\/\/open\?)/i,
  RETURN_DOM_FRAGMENT: true as const,
};

function CodeBlock({ code, language }: { code: string; language?: string }): JSX.Element {
  return (
    <div class="overflow-hidden rounded-lg border bg-surface">
      <div class="flex items-center justify-between border-b ps-2.5 text-xs text-muted">
        {language ?? text.code()}
        <CopyButton label={text.copyCode()} value={code} />
      </div>
      <pre tabIndex={0} class="overflow-x-auto p-2.5 text-xs -outline-offset-2">
        <code>{code}</code>
      </pre>
    </div>
  );
}

function toView(node: Node): ComponentChild {
  if (!(node instanceof Element)) return node.textContent;
  const tag = node.localName;
  if (tag === 'pre') {
    const language = node.firstElementChild?.className.match(/language-(\S+)/)?.[1];
    return <CodeBlock code={node.textContent.replace(/\n$/, '')} language={language} />;
  }
  const children = [...node.childNodes].map(toView);
  if (tag === 'a') {
    const href = node.getAttribute('href');
    return href ? h('a', { href, title: href, target: '_blank', rel: 'noreferrer' }, children) : children;
  }
  if (tag === 'table') {
    return (
      <div role="group" aria-label={text.table()} tabIndex={0} class="overflow-x-auto">
        <table class="text-xs">{children}</table>
      </div>
    );
  }
  // A reply's headings sit under the panel's own.
  if (/^h\d$/.test(tag)) return h(tag < 'h3' ? 'h3' : 'h4', { 'aria-level': 3 }, children);
  return h(tag, node instanceof HTMLOListElement ? { start: node.start } : null, children);
}

export function renderMarkdown(source: string): JSX.Element {
  const fragment = DOMPurify.sanitize(markdown.parse(source, { async: false }), SAFE);
  return <>{[...(fragment?.childNodes ?? [])].map(toView)}</>;
}
