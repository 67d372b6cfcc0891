import { buildPage } from '../../src/planner/page/tree';

export const node = (tag, ...children) => ({ tag, children });
export const button = (name) => ({ ...node('button', name), control: { role: 'button', name } });
export const link = (name, href) => ({ ...node('a', name), attributes: { href }, control: { role: 'link', name } });
export const row = (...cells) => node('tr', ...cells.map((cell) => node('td', cell)));

/** The controls and the outline that the page engine would report for these nodes. */
export function readOut(...children) {
  const [outline, elements] = [[], []];
  const add = (item, parent) => {
    if (typeof item === 'string') return outline.push({ parent, text: item });
    const key = outline.length;
    const ref = item.control && elements.push({ ref: elements.length + 1, locators: {}, state: {}, ...item.control });
    const box = { x: 0, y: key * 20, width: 200, height: 20 };
    outline.push({ parent, key, ref, tag: item.tag, inline: item.inline, attributes: item.attributes ?? {}, box });
    for (const child of item.children) add(child, key);
  };
  add(node('body', ...children), -1);
  return { elements, outline };
}

export function pageOf(...children) {
  const { elements, outline } = readOut(...children);
  return buildPage({ elements, url: 'https://site.test/' }, [outline]);
}
