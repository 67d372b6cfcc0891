const TIMEOUT_MS = 2500;

/** The selectors that a plain recorder would save: the id, and the path from the root. */
function selectorsOf(element) {
  let xpath = '';
  for (let node = element; node; node = node.parentElement) {
    const alike = [...node.parentNode.children].filter(({ localName }) => localName === node.localName);
    xpath = `/${node.localName}[${alike.indexOf(node) + 1}]${xpath}`;
  }
  return { CSS: `#${CSS.escape(element.id)}`, XPath: `xpath=${xpath}` };
}

async function act(page, selector, { kind, value, leadsOn }, timeout) {
  const control = page.locator(selector);
  const from = page.url();
  if (kind === 'list') await control.selectOption(value, { timeout });
  else if (value !== undefined) await control.fill(value, { timeout });
  else await control.click({ timeout });
  if (leadsOn) await page.waitForURL((url) => url.href !== from, { timeout });
}

/** Walks a trial's first design, and returns each step's selectors. */
export async function recordSelectors(trial) {
  await trial.show([]);
  const recorded = [];
  for (const step of trial.steps) {
    const own = `[data-key="${step.key}"]`;
    recorded.push(await trial.page.locator(own).evaluate(selectorsOf));
    await act(trial.page, own, step, 30_000);
  }
  return recorded;
}

/** The peer: Playwright, with one kind of saved selector and no healing. */
export async function replaySelectors(trial, selectors, changes, seed) {
  await trial.show(changes, seed);
  try {
    for (const [index, step] of trial.steps.entries()) await act(trial.page, selectors[index], step, TIMEOUT_MS);
  } catch {
    // It stops where a selector finds nothing; the page's log says how far it came.
  }
  return trial.verdict();
}
