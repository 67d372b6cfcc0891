import type { PageElement } from '../../core/pages/element';
import type { Row } from '../../core/pages/page-engine';

/** `frame.inViewport` says whether the frame that sent the rows is on screen itself. */
export function unpack(
  rows: Row[],
  frame: Pick<PageElement, 'pageId' | 'frameId' | 'frameUrl' | 'inViewport'>,
): PageElement[] {
  const { pageId, frameId, frameUrl } = frame;
  let [context, href, xpath] = ['', '', ''];
  return rows.map((row) => {
    const [ref, role, name, tag, visible, inViewport] = row;
    context = context.slice(0, row[6]) + row[7];
    href = href.slice(0, row[8]) + row[9];
    xpath = xpath.slice(0, row[10]) + row[11];
    const rest = row[13];
    const locators = rest?.locators ?? {};
    if (href) locators.href = href;
    if (xpath) locators.xpath = xpath;
    if (row[12]) locators.classes = row[12];
    const element: PageElement = {
      ref,
      role,
      name,
      tag,
      locators,
      state: {},
      visible: visible === 1,
      inViewport: inViewport === 1 && frame.inViewport,
      pageId,
      frameId,
      frameUrl,
    };
    if (context) element.context = context;
    return rest ? Object.assign(element, rest) : element;
  });
}
