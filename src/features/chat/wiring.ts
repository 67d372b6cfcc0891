import { handle } from '../../core/endpoints/endpoint';
import { answerRun, completeRun, retryRun, startRun, stopRun, undoRun } from '../../core/endpoints/runs';
import type { App, Supplier } from '../../core/app/feature';
import { chatStore } from '../../store/journal';

export default function runs({ runner }: App): Supplier<'chats'> {
  void chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
  return {
    services: { chats: chatStore },
    handlers: [
      handle(startRun, async (request) => (await runner.start({ ...request, source: 'chat' })).id),
      handle(completeRun, async (request) => (await (await runner.start({ ...request, source: 'chat' })).ended).run),
      handle(stopRun, ({ runId }) => runner.stop(runId)),
      handle(retryRun, async ({ runId, firstProvider }) => void (await runner.retry(runId, firstProvider))),
      handle(undoRun, ({ runId }) => runner.undo(runId)),
      handle(answerRun, ({ runId, questionId, choiceId }) => runner.answer(runId, questionId, choiceId)),
    ],
  };
}
