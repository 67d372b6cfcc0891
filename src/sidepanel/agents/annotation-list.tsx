import { Crosshair, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { hostOf } from '../../lib/address';
import {
  type AgentSession,
  MAX_INSTRUCTION,
  type ReceiverStatus,
  type StoredAnnotation,
} from '../../core/integrations/annotation';
import { submitAnnotations } from '../../core/endpoints/agents';
import { truncate } from '../../lib/text';
import { annotations } from '../../store/annotations';
import { attempt, Button, Empty, Field, IconButton, Notice, Select, toast, useLiveQuery } from '../ui';
import { pointAtElement } from './point';
import { text } from './text';
import { type Receiver, useReceiver } from './use-receiver';

function Item({ annotation }: { annotation: StoredAnnotation }): JSX.Element {
  const { id, thumbnail, instruction, page, element } = annotation;
  const name = element.componentPath?.split(' > ').at(-1) ?? truncate(element.selector, 60);
  async function remove(): Promise<void> {
    await annotations.remove([id]);
    toast(text.removed(), { undo: () => annotations.put(annotation) });
  }
  return (
    <li class="card flex flex-col gap-2">
      <div class="flex items-center gap-2">
        {thumbnail && (
          <img src={thumbnail} alt="" class="h-12 w-20 shrink-0 rounded-md border bg-raised object-scale-down" />
        )}
        <div class="min-w-0 grow">
          <p class="truncate font-medium">{name}</p>
          <p class="truncate text-xs text-muted">{[hostOf(page.url), element.text].filter(Boolean).join(' · ')}</p>
        </div>
        <IconButton small icon={Trash2} label={text.remove({ element: name })} onClick={() => attempt(remove)} />
      </div>
      <Field
        hideLabel
        label={text.instruction({ element: name })}
        rows={2}
        maxLength={MAX_INSTRUCTION}
        value={instruction}
        onCommit={(typed) =>
          typed.trim() && attempt(() => annotations.put({ ...annotation, instruction: typed.trim() }))
        }
      />
    </li>
  );
}

function sessionLabel({ title, agent, directory }: AgentSession): string {
  return [truncate(title, 60), agent, directory?.split(/[\\/]/).at(-1)].filter(Boolean).join(' · ');
}

function SessionChoice({ status: { sessions, sessionID } }: { status: ReceiverStatus }): JSX.Element {
  const chosen = useLiveQuery(annotations.chosenSession, []) ?? '';
  const active = sessions.find(({ id }) => id === sessionID);
  const isClosed = chosen !== '' && !sessions.some(({ id }) => id === chosen);
  const options = [
    { value: '', label: active ? text.lastActiveNamed({ title: truncate(active.title, 60) }) : text.lastActive() },
    ...sessions.map((session) => ({ value: session.id, label: sessionLabel(session) })),
    ...(isClosed ? [{ value: chosen, label: text.closedSession() }] : []),
  ];
  return (
    <Select
      label={text.session()}
      value={chosen}
      options={options}
      onChange={(id) => attempt(() => annotations.chooseSession(id || undefined))}
    />
  );
}

function ConnectionState({ status, problem }: Receiver): JSX.Element {
  if (!status) return <Notice tone={problem ? 'warning' : 'info'}>{problem ?? text.checking()}</Notice>;
  const count = status.sessions.length;
  return (
    <Notice tone={count > 0 ? 'success' : 'warning'}>
      {count > 0 ? text.connected({ count }) : text.noSessions()}
    </Notice>
  );
}

export default function AnnotationList(): JSX.Element {
  const list = useLiveQuery(annotations.list, []);
  const receiver = useReceiver();
  const [isSending, setSending] = useState(false);
  async function submit(): Promise<void> {
    setSending(true);
    await attempt(async () => toast(await call(submitAnnotations, {})));
    setSending(false);
  }
  return (
    <>
      <ConnectionState {...receiver} />
      {list?.length === 0 && (
        <Empty icon={Crosshair} title={text.emptyTitle()}>
          {text.emptyHint()}
        </Empty>
      )}
      <ul class="flex flex-col gap-2 empty:hidden">
        {list?.map((annotation) => (
          <Item key={annotation.id} annotation={annotation} />
        ))}
      </ul>
      {receiver.status && <SessionChoice status={receiver.status} />}
      <div class="flex flex-wrap justify-between gap-2">
        <Button icon={Crosshair} onClick={pointAtElement}>
          {text.point()}
        </Button>
        <Button variant="primary" disabled={!list?.length || isSending} onClick={submit}>
          {text.submit()}
        </Button>
      </div>
    </>
  );
}
