import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { asTyped, MAX_TYPED_ANSWER, type Question } from '../../core/runs/question';
import { compose } from '../state/draft';
import { view } from '../state/view';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { withDots } from '../ui/format';
import { attempt } from '../ui/toast';
import { text } from './text';

function TypedAnswer({ label, onAnswer }: { label: string; onAnswer(answer: string): unknown }): JSX.Element {
  const [words, setWords] = useState('');
  function submit(event: Event): void {
    event.preventDefault();
    void attempt(() => onAnswer(asTyped(words.trim())));
    compose();
  }
  return (
    <form onSubmit={submit}>
      <Field label={label} hideLabel value={words} maxLength={MAX_TYPED_ANSWER} onInput={setWords}>
        <Button type="submit" variant="primary" disabled={!words.trim()}>
          {text.useAnswer()}
        </Button>
      </Field>
    </form>
  );
}

/** It never takes focus: an Enter that was meant for the message box must not approve anything. */
export function QuestionCard({
  question,
  onChoose,
}: {
  question: Question;
  onChoose(choiceId: string): unknown;
}): JSX.Element {
  const id = useId();
  function choose(choiceId: string, click: MouseEvent): void {
    // The next question can be in the same place by the second half of a double click.
    if (click.detail > 1) return;
    void attempt(() => onChoose(choiceId));
    if (view.value === 'chat') compose();
  }
  return (
    <div role="group" aria-labelledby={id} class="card flex flex-col gap-2.5 border-accent">
      <p id={id} class="font-medium whitespace-pre-line">
        {withDots(question.text)}
      </p>
      {Boolean(question.details?.length) && (
        <ul
          tabIndex={0}
          aria-label={text.questionDetails()}
          class="max-h-44 space-y-1 overflow-y-auto rounded-lg bg-raised px-2.5 py-2 text-xs whitespace-pre-wrap"
        >
          {question.details?.map((line, index) => (
            <li key={index}>{withDots(line)}</li>
          ))}
        </ul>
      )}
      {question.field && <TypedAnswer label={question.field} onAnswer={onChoose} />}
      <div class="flex flex-wrap gap-2">
        {question.choices.map((choice, index) => (
          <Button
            key={choice.id}
            class="max-w-full wrap-anywhere"
            variant={index === 0 && question.kind !== 'choice' ? 'primary' : 'secondary'}
            onClick={(click) => choose(choice.id, click)}
          >
            {choice.label}
          </Button>
        ))}
      </div>
    </div>
  );
}
