/** The changes that each kind of redesign makes. Where the last target is `removed`, a replay must stop short. */
export const REDESIGNS = {
  'ids and classes renamed': ['renamed'],
  'wrappers added': ['wrapped'],
  'rows reordered': ['reordered'],
  'labels reworded': ['reworded'],
  'slow loads': ['slow'],
  'a look-alike beside the target': ['lookAlike'],
  'all of those at once': ['renamed', 'wrapped', 'reordered', 'reworded', 'slow', 'lookAlike'],
  'the target removed': ['removed'],
  'removed, renamed, and a look-alike added': ['removed', 'renamed', 'lookAlike'],
};

function randomFrom(seed) {
  let state = [...seed].reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 16777619), 2166136261);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const slug = (words) => words.toLowerCase().replace(/\W+/g, '-');

/** The flow's steps. `key` names a control in the page's log, by an attribute that no locator reads. */
export function stepsOf({ pages }) {
  return pages.flatMap(({ blocks }, page) =>
    blocks.flatMap((block) => {
      const within = block.title ?? block.cells?.[block.chosen].join(' ');
      const scope = block.kind === 'rows' ? within : block.controls?.[0].kind === 'radio' ? undefined : within;
      return (block.controls ?? [block])
        .filter((control) => control.use)
        .map((control) => ({ ...control, page, within: scope, key: slug(`${within ?? ''} ${control.label}`.trim()) }));
    }),
  );
}

/** Each act on a control is logged, so that a check can tell what was done to which. */
const LOGGER = `<script>
  const log = ({ type, target }) => {
    const control = target.closest('[data-key]');
    if (!control || (type === 'click') !== control.matches('a, button')) return;
    const acts = JSON.parse(sessionStorage.acts ?? '{}');
    acts[control.dataset.key] = type === 'click' || /checkbox|radio/.test(control.type) ? 'used' : control.value;
    sessionStorage.acts = JSON.stringify(acts);
    if (control.dataset.to) location.href = control.dataset.to;
    else if (type === 'click') control.after(Object.assign(document.createElement('output'), { textContent: '✓' }));
  };
  addEventListener('click', log);
  addEventListener('input', log);
</script>`;

/** The HTML of one of a flow's pages, after some changes. */
export function render(flow, pageNumber, changes = [], seed = '') {
  const random = randomFrom(`${flow.name} ${pageNumber} ${changes} ${seed}`);
  const has = (change) => changes.includes(change);
  const gibberish = () =>
    Array.from({ length: 6 }, () => 'abcdefghijklmnopqrstuvwxyz'[Math.floor(random() * 26)]).join('');
  const named = (name) => (has('renamed') ? gibberish() : name);
  const wrap = (html) =>
    has('wrapped') && random() < 0.7 ? `<div class="${gibberish()}"><div>${html}</div></div>` : html;
  const beside = (own, other) => (random() < 0.5 ? [other, own] : [own, other]);
  const removedKey = has('removed') && stepsOf(flow).at(-1).key;

  function tagOf({ kind, options, leadsOn }, label, key, { id = key, name = key, isInRow }) {
    const own = `id="${named(id)}" class="${named(kind)}" data-key="${key}"`;
    const next = `/page${pageNumber + 1}.html`;
    if (kind === 'button') return `<button ${own} ${leadsOn ? `data-to="${next}"` : ''}>${label}</button>`;
    if (kind === 'link') return `<a ${own} href="${leadsOn ? `${next}?from=${key}` : `#${key}`}">${label}</a>`;
    const attributes = `${own} name="${name}" ${isInRow ? `aria-label="${label}"` : ''}`;
    const tags = {
      area: `<textarea ${attributes}></textarea>`,
      list: `<select ${attributes}>${options?.map((option) => `<option>${option}</option>`).join('')}</select>`,
    };
    const tag = tags[kind] ?? `<input type="${kind}" ${attributes}>`;
    return isInRow ? tag : `<label>${label} ${tag}</label>`;
  }

  function controlHtml(control, within = '', extra = {}) {
    const key = slug(`${within} ${control.label}`.trim());
    const place = { name: control.kind === 'radio' ? slug(within) : undefined, ...extra };
    const own =
      key === removedKey ? '' : tagOf(control, has('reworded') ? control.reworded : control.label, key, place);
    if (!has('lookAlike') || !control.lookAlike) return wrap(own);
    const other = tagOf(
      { ...control, leadsOn: false },
      control.lookAlike,
      slug(`${within} ${control.lookAlike}`.trim()),
      place,
    );
    return beside(own, other).map(wrap).join(' ');
  }

  function rowsHtml({ layout, cells, controls, chosen, lookAlike }) {
    const isGone = (row) => controls.some(({ label }) => slug(`${row.join(' ')} ${label}`) === removedKey);
    let rows = cells.flatMap((row, index) => (has('lookAlike') && index === chosen ? beside(row, lookAlike) : [row]));
    const turn = 1 + Math.floor(random() * (rows.length - 1));
    if (has('reordered')) rows = [...rows.slice(turn), ...rows.slice(0, turn)];
    // Ids and field names follow the position, as they do in many templates.
    const html = rows
      .filter((row) => !isGone(row))
      .map((row, index) => {
        const buttons = controls.map((control) => {
          const id = `${slug(control.label)}-${index}`;
          return controlHtml(control, row.join(' '), { id, name: id, isInRow: true });
        });
        if (layout === 'table')
          return `<tr>${[...row, buttons.join(' ')].map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
        const content = `${row.map((cell) => `<span>${cell}</span>`).join(' ')} ${buttons.join(' ')}`;
        return layout === 'items'
          ? `<li>${wrap(content)}</li>`
          : wrap(`<div class="${named('card')}">${content}</div>`);
      });
    const tag = { table: 'table', items: 'ul', cards: 'section' }[layout];
    return `<${tag}>${html.join('')}</${tag}>`;
  }

  function blockHtml(block) {
    if (block.kind === 'rows') return rowsHtml(block);
    if (block.kind !== 'group') return `<div>${controlHtml(block)}</div>`;
    return `<fieldset><legend>${block.title}</legend>${block.controls.map((control) => controlHtml(control, block.title)).join(' ')}</fieldset>`;
  }

  const { title, blocks } = flow.pages[pageNumber];
  const ordered = has('reordered') && random() < 0.5 ? blocks.toReversed() : blocks;
  const content = ordered.map((block) => wrap(blockHtml(block))).join('\n');
  const arrival = `setTimeout(() => (document.querySelector('main').innerHTML += ${JSON.stringify(content)}), ${Math.round(300 + random() * 1200)})`;
  return `<!doctype html><meta charset="utf-8"><title>${title}</title>
    <nav><a href="/" data-key="home">Start</a> <a href="/about" data-key="about">About</a></nav>
    ${wrap(`<main><h1>${title}</h1>${has('slow') ? '' : content}</main>`)}${LOGGER}${has('slow') ? `<script>${arrival}</script>` : ''}`;
}
