import { ArrowDown, ArrowUp, Plus, Repeat, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { describeSteps, repeatForRows, type StepDescription } from '../../core/endpoints/routines';
import { allSteps, type Branch, branchesOf, type Routine, type RoutineStep } from '../../core/routines/routine';
import { attempt, Button, IconButton, Section, toast } from '../ui';
import { AddStep } from './add-step';
import { edit } from './commands';
import { StepEditor } from './step-editor';
import { type Block, inserted, type Place, placeBeside, without } from './step-tree';
import { stepText as text, structureText } from './text';

/** What all the rows of the tree share. */
interface Tree {
  routine: Routine;
  /** The steps' ids, in the order in which they are numbered. */
  ids: string[];
  descriptions: Map<string, StepDescription | undefined>;
  opened: string[];
  toggle(id: string): void;
}

/** Only the worker knows the actions, and so how each step reads. */
function useDescriptions({ steps, updatedAt }: Routine): Map<string, StepDescription | undefined> {
  const [descriptions, setDescriptions] = useState(new Map<string, StepDescription | undefined>());
  useEffect(() => {
    void attempt(async () => {
      const all = allSteps(steps).map(({ id, action, input }) => ({ id, action, input }));
      const described = await call(describeSteps, { steps: all });
      setDescriptions(new Map(all.map(({ id }, index) => [id, described[index]])));
    });
  }, [updatedAt]);
  return descriptions;
}

function StepRow(props: { tree: Tree; step: RoutineStep; place: Place; isInLoop: boolean }): JSX.Element {
  const { tree, step, place, isInLoop } = props;
  const { routine } = tree;
  const [number, description] = [tree.ids.indexOf(step.id) + 1, tree.descriptions.get(step.id)];
  const isOpen = tree.opened.includes(step.id);
  const isOutermost = !place.holderId;
  const moveTo = (to?: Place): unknown =>
    to && edit(routine, ({ steps }) => ({ steps: inserted(without(steps, step), [step], to) }));
  async function remove(): Promise<void> {
    const isRemoved = await edit(routine, ({ steps }) => ({ steps: without(steps, step) }));
    if (isRemoved) toast(text.removed({ number }), { undo: () => moveTo(place) });
  }
  const branches = branchesOf(step.action);
  return (
    <li class="py-1">
      <div class="flex items-start">
        <button
          type="button"
          aria-expanded={isOpen}
          title={text.edit({ number })}
          class="flex min-h-7 min-w-0 grow gap-2 rounded-lg py-1 pe-1 text-start hover:text-accent"
          onClick={() => tree.toggle(step.id)}
        >
          <span class="text-muted tabular-nums">{number}.</span>
          <span class="min-w-0">
            <span class={branches.length > 0 ? 'font-semibold' : ''}>{description?.label}</span>
            {description?.needsModel && <span class="block text-xs text-warning">{text.needsModel()}</span>}
            {Boolean(step.asks?.length) && <span class="block text-xs text-warning">{text.asksFirst()}</span>}
            {step.onError === 'continue' && <span class="block text-xs text-muted">{structureText.goesOn()}</span>}
          </span>
        </button>
        <IconButton
          small
          icon={ArrowUp}
          label={text.up({ number })}
          disabled={number === 1}
          onClick={() => moveTo(placeBeside(routine.steps, step, place, -1))}
        />
        <IconButton
          small
          icon={ArrowDown}
          label={text.down({ number })}
          disabled={isOutermost && step === routine.steps.at(-1)}
          onClick={() => moveTo(placeBeside(routine.steps, step, place, 1))}
        />
        <IconButton
          small
          icon={X}
          label={text.remove({ number })}
          disabled={isOutermost && routine.steps.length === 1}
          onClick={remove}
        />
      </div>
      {isOpen && <StepEditor routine={routine} step={step} isInLoop={isInLoop} />}
      {branches.map((branch) => (
        <Inner
          key={branch}
          tree={tree}
          holder={step}
          branch={branch}
          isInLoop={isInLoop || step.action === 'forEach'}
        />
      ))}
    </li>
  );
}

function StepList(props: {
  tree: Tree;
  steps: RoutineStep[];
  block: Block;
  label: string;
  isInLoop: boolean;
}): JSX.Element {
  const { tree, steps, block, label, isInLoop } = props;
  return (
    <ol aria-label={label} class={`divide-y empty:hidden ${block.holderId ? '' : '-my-1'}`}>
      {steps.map((step, index) => (
        <StepRow key={step.id} tree={tree} step={step} place={{ ...block, index }} isInLoop={isInLoop} />
      ))}
    </ol>
  );
}

/** Each level is indented by a rule and little more, so that the deepest still has room in a narrow panel. */
function Inner(props: { tree: Tree; holder: RoutineStep; branch: Branch; isInLoop: boolean }): JSX.Element {
  const { tree, holder, branch, isInLoop } = props;
  const [isAdding, setAdding] = useState(false);
  const number = tree.ids.indexOf(holder.id) + 1;
  const block = { holderId: holder.id, branch };
  const label = branch === 'steps' ? structureText.inside({ number }) : structureText.otherwiseOf({ number });
  const addLabel = structureText.addTo({ block: label });
  return (
    <>
      {branch === 'otherwise' && <p class="py-1 font-semibold">{structureText.otherwise()}</p>}
      <div class="ms-1 border-s-2 border-accent/40 ps-2">
        <StepList tree={tree} steps={holder[branch] ?? []} block={block} label={label} isInLoop={isInLoop} />
        <Button
          small
          variant="ghost"
          icon={Plus}
          aria-label={addLabel}
          aria-expanded={isAdding}
          onClick={() => setAdding(!isAdding)}
        >
          {text.add()}
        </Button>
        {isAdding && (
          <AddStep
            routine={tree.routine}
            block={block}
            isInLoop={isInLoop}
            label={addLabel}
            onAdded={(blankId) => blankId && (setAdding(false), tree.toggle(blankId))}
          />
        )}
      </div>
    </>
  );
}

export function Steps({ routine }: { routine: Routine }): JSX.Element {
  const [opened, setOpened] = useState<string[]>([]);
  const tree: Tree = {
    routine,
    ids: allSteps(routine.steps).map(({ id }) => id),
    descriptions: useDescriptions(routine),
    opened,
    toggle: (id) => setOpened((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])),
  };
  const mayBeOneRow =
    routine.draft &&
    routine.steps.every(({ action }) => action !== 'forEach') &&
    routine.steps.some(({ page }) => page);
  return (
    <Section title={text.title()} description={text.editHint()}>
      <StepList tree={tree} steps={routine.steps} block={{}} label={text.title()} isInLoop={false} />
      {mayBeOneRow && (
        <Button
          small
          class="self-start"
          icon={Repeat}
          onClick={() => attempt(() => call(repeatForRows, { routineId: routine.id }))}
        >
          {structureText.repeat()}
        </Button>
      )}
      <AddStep
        routine={routine}
        block={{}}
        isInLoop={false}
        label={text.add()}
        onAdded={(blankId) => blankId && tree.toggle(blankId)}
      />
    </Section>
  );
}
