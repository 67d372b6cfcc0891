import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { eraseEverything } from '../../core/endpoints/data';
import { attachments, draft, selectChat } from '../state';
import { attempt, Button, Dialog, Section, toast } from '../ui';
import { clearToasts } from '../ui/toast';
import { Backup } from './backup';
import { text } from './text';

export const order = 90;

async function erase(): Promise<void> {
  // A toast's Undo holds a deleted chat, and could bring it back.
  clearToasts();
  await call(eraseEverything, {});
  draft.value = '';
  attachments.value = {};
  selectChat(crypto.randomUUID());
  toast(text.erased());
}

export default function Data(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  function confirm(): void {
    setAsking(false);
    void attempt(erase);
  }
  return (
    <Section title={text.data()} description={text.dataHint()}>
      <Backup />
      <Button variant="danger" icon={Trash2} onClick={() => setAsking(true)}>
        {text.erase()}
      </Button>
      {isAsking && (
        <Dialog title={text.eraseQuestion()} onClose={() => setAsking(false)}>
          <p>{text.eraseWarning()}</p>
          <div class="flex flex-wrap justify-end gap-2">
            <Button onClick={() => setAsking(false)}>{text.cancel()}</Button>
            <Button variant="danger" onClick={confirm}>
              {text.eraseConfirm()}
            </Button>
          </div>
        </Dialog>
      )}
    </Section>
  );
}
