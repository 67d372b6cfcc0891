import type { JSX } from 'preact';
import type { KnowledgeCards } from '../../core/knowledge/knowledge';
import type { Run } from '../../core/runs/run';
import { canSearchWeb } from '../../core/settings/integrations';
import { step, type Step } from '../../core/actions/step';
import { truncate } from '../../lib/text';
import { settings } from '../state';
import { send } from '../state/send';
import { Button } from '../ui';
import { text } from './text';

const LONGEST_QUERY = 400;

function webStep(question: string): Step {
  const query = truncate(question, LONGEST_QUERY);
  return canSearchWeb(settings.value)
    ? step('webSearch', { query })
    : step('openTab', { url: `https://duckduckgo.com/?${new URLSearchParams({ q: query })}` });
}

export default function WaysOnCard({ data, run }: { data: KnowledgeCards['ways-on']; run: Run }): JSX.Element {
  const { question, keywords, hasModel } = data;
  const ways = new Map<string, Step>();
  if (hasModel) ways.set(text.askModel(), step('answer', { question, from: 'model' }));
  if (keywords)
    ways.set(text.searchSite(), step('explore', { goal: question, read: { kind: 'ask', about: keywords } }));
  ways.set(text.searchWeb(), webStep(question));
  return (
    <div role="group" aria-label={text.waysOn()} class="flex flex-wrap gap-2">
      {[...ways].map(([way, step]) => (
        <Button key={way} small onClick={() => send(`${way}: ${question}`, { steps: [step], chatId: run.chatId })}>
          {way}
        </Button>
      ))}
    </div>
  );
}
