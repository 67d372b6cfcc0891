import { randomUUID } from 'node:crypto';
import { render, stepsOf } from './render';

const ACTIONS = {
  list: ({ value }, target) => ({ action: 'selectOption', input: { target, value } }),
  text: ({ value }, target) => ({ action: 'fillForm', input: { fields: [{ target, value }] } }),
  checkbox: (_, target) => ({ action: 'setChecked', input: { target, checked: true } }),
  button: (_, target) => ({ action: 'clickElement', input: { target } }),
};
Object.assign(ACTIONS, { area: ACTIONS.text, radio: ACTIONS.checkbox, link: ACTIONS.button });

/** One flow on a site and in a tab of its own: learnt once on the first design, then replayed on others. */
export class Trial {
  static async start(deckhand, sites, flow) {
    const trial = Object.assign(new Trial(), { deckhand, sites, flow, steps: stepsOf(flow) });
    trial.page = await deckhand.open(`http://${flow.name}.test/`);
    trial.tabId = (await deckhand.tabs()).find(({ url }) => url === trial.page.url()).id;
    return trial;
  }

  async show(changes, seed) {
    const { flow, sites, page } = this;
    const [first] = flow.pages.map((_, number) =>
      sites.add(
        `http://${flow.name}.test/page${number}.html`,
        render(flow, number, changes, seed).replace('<!doctype html>', ''),
      ),
    );
    await page.evaluate(() => sessionStorage.clear());
    await page.goto('about:blank');
    await page.goto(first);
  }

  /** Allows what the policy asks and a heal of a consequential step, and never helps to find an element. */
  async run(request, chatId = randomUUID()) {
    let run = await this.deckhand.run(request, { chatId, tabId: this.tabId });
    let confirmations = 0;
    while (run.state === 'waiting') {
      const canAllow = run.question.choices.some(({ id }) => id === 'allow');
      confirmations += Number(canAllow && run.question.kind !== 'approval');
      run = await this.deckhand.answer(run, canAllow ? 'allow' : 'none');
    }
    return { ...run, confirmations };
  }

  async learn() {
    const chatId = randomUUID();
    await this.show([]);
    const steps = this.steps.map((step) => ACTIONS[step.kind](step, { text: step.label, within: step.within }));
    const first = await this.run(steps, chatId);
    const verdict = await this.verdict();
    if (!verdict.finished || verdict.wrong.length)
      throw new Error(`${this.flow.name}: ${first.failure?.message ?? JSON.stringify(verdict)}`);
    await this.run(`save as routine ${this.flow.name}`, chatId);
    this.routine = (await this.deckhand.stored('routines')).find(({ name }) => name === this.flow.name);
  }

  /** What the page's own log says was done. */
  async verdict() {
    // Unlike `evaluate`, this outlasts a navigation that the last click began.
    const log = await this.page.waitForFunction(() => sessionStorage.acts ?? '{}', null, { polling: 50 });
    const acts = JSON.parse(await log.jsonValue());
    const wanted = Object.fromEntries(this.steps.map(({ key, value }) => [key, value ?? 'used']));
    return {
      finished: Object.entries(wanted).every(([key, value]) => acts[key] === value),
      wrong: Object.keys(acts).filter((key) => acts[key] !== wanted[key]),
    };
  }

  async replay(changes, seed) {
    // Each redesign meets the routine as it was first saved, not as the last one healed it.
    await this.deckhand.call('routines.save', { routine: this.routine });
    await this.show(changes, seed);
    const run = await this.run(`/run ${this.flow.name}`);
    const { finished, wrong } = await this.verdict();
    return { finished: finished && run.state === 'done' && run.modelCalls.length === 0, wrong, run };
  }
}
