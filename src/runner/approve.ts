import type { RunContext } from '../core/action';
import { UserError } from '../core/errors';
import type { Intent } from '../core/intent';
import type { StepRecord } from '../core/run';
import { judge } from '../policy/judge';
import type { Session } from './session';
import { text } from './text';

/** Puts an intent to the policy, and to the user where the policy says so. Throws `denied` or `blocked` on a no. */
export async function approve(session: Session, context: RunContext, step: StepRecord, intent: Intent): Promise<void> {
  const { run } = session;
  if (intent.kind === 'enter' && intent.element.state.secret) await session.keepSecret(intent.value);
  const settings = await context.services.settings.read();
  const verdict = judge(intent, {
    settings,
    request: run.prompt,
    stepsAreUsersOwn: run.tier !== 'plan' && !step.parentId,
    pageUrl: step.page?.url ?? '',
    readings: session.readings,
  });
  if (verdict.kind === 'allow') return;
  if (verdict.kind === 'deny') throw new UserError(verdict.reason, 'blocked');

  const { key, question, details, standing } = verdict;
  const isStanding = settings.siteApprovals.some(
    ({ site, consequence }) => site === standing?.site && consequence === standing.consequence,
  );
  // "Always allow" speaks for a user who is there; an unattended run has only what was approved for it.
  const approved = run.approved === 'all' || run.approved?.includes(key) || (isStanding && run.source !== 'schedule');
  if (!approved) {
    const choice = await context.ask({
      kind: 'approval',
      text: question,
      details,
      choices: [
        { id: 'allow', label: text.allow() },
        ...(standing ? [{ id: 'always', label: text.alwaysAllow() }] : []),
        { id: 'deny', label: text.deny() },
      ],
    });
    if (choice !== 'allow' && choice !== 'always') throw new UserError(text.denied(), 'denied');
    if (choice === 'always' && standing && !isStanding) {
      await context.services.settings.update(({ siteApprovals }) => ({ siteApprovals: [...siteApprovals, standing] }));
    }
  }
  step.approvals = [...new Set([...(step.approvals ?? []), key])];
}
