import type { Components } from '../../core/integrations/picker';

/** A framework's private object, of which only the fields that its own developer tools read are used. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Internal = any;

/**
 * The components that rendered an element. Frameworks keep them on its properties, which only the page's own world can
 * see, so this function is sent there as text and may use nothing from outside itself.
 */
export function componentsAt(path: number[]): Components | undefined {
  const MOST_NAMES = 50;
  const DEEPEST = 2000;

  function chain(first: Internal, next: (item: Internal) => Internal): Internal[] {
    const items = [];
    for (let item = first; item && items.length < DEEPEST; item = next(item)) items.push(item);
    return items;
  }
  const fileName = (file: unknown): string | undefined => /([^/\\]+)\.\w+$/.exec(String(file ?? ''))?.[1];
  const typeName = (type: Internal): string | undefined =>
    type && typeof type !== 'string' ? type.displayName || type.name || typeName(type.render ?? type.type) : undefined;

  /** Preact links nothing from an element, so its tree is searched from the container. Builds shorten its field names. */
  function preactTrail(node: Internal, wanted: Element[]): Internal[] | undefined {
    if (!node || typeof node !== 'object') return undefined;
    for (const child of node.__k ?? node._children ?? []) {
      const trail = preactTrail(child, wanted);
      if (trail) return [...trail, node];
    }
    return typeof node.type === 'string' && wanted.includes(node.__e ?? node._dom) ? [node] : undefined;
  }

  // A closed shadow root ends the way down at its host.
  let element: Internal = document;
  for (const position of path) {
    const child = position < 0 ? element.shadowRoot : element.children[position];
    if (!child) break;
    element = child;
  }
  const lineage = chain(element, (node) => node.parentNode ?? node.host).filter((node) => node instanceof Element);

  /** Each gives the names at a node of its own, innermost first. */
  const readers: Record<string, (node: Internal) => (string | undefined)[] | undefined> = {
    react(node) {
      const key = Object.keys(node).find((name) => /^__react(Fiber|InternalInstance)\$/.test(name));
      return key ? chain(node[key], (fiber) => fiber.return).map(({ type }) => typeName(type)) : undefined;
    },
    vue(node) {
      const instance = node.__vueParentComponent ?? node.__vue__;
      if (!instance) return node.__vue_app__ && [];
      return chain(instance, (each) => each.parent ?? each.$parent)
        .map((each) => each.$options ?? each.type)
        .map((options) => options.name ?? options.__name ?? fileName(options.__file) ?? options._componentTag);
    },
    svelte(node) {
      const meta = node.__svelte_meta;
      const files = [meta?.loc?.file, ...chain(meta?.parent, (entry) => entry.parent).map(({ file }) => file)];
      // Before version 5.35 an element knows only its own file, so its ancestors give the rest.
      if (!meta?.parent) files.push(...lineage.map((each: Internal) => each.__svelte_meta?.loc?.file));
      return meta && files.map(fileName);
    },
    preact(node) {
      const root = node.__k ?? node._children;
      if (!root || typeof root !== 'object' || !('props' in root)) return undefined;
      return (preactTrail(root, lineage) ?? []).map(({ type }) => typeName(type));
    },
    angular(node) {
      const tools = (window as Internal).ng;
      if (!node.closest('[ng-version]')) return undefined;
      const hosts = lineage.filter((each) => each.localName.includes('-'));
      if (!tools?.getComponent) return hosts.map((host) => host.localName);
      return lineage.map((each) => tools.getComponent(each)?.constructor.name.replace(/^_/, ''));
    },
  };

  for (const node of lineage) {
    for (const [framework, read] of Object.entries(readers)) {
      const found = read(node);
      if (!found) continue;
      // Minified names lead nowhere, and a wrapper repeats the name of what it wraps.
      const useful = found.filter(
        (name): name is string => typeof name === 'string' && name.length > 2 && name !== 'Fragment',
      );
      const names = useful.filter((name, i) => name !== useful[i - 1]).slice(0, MOST_NAMES);
      return { framework, names: names.map((name) => name.slice(0, 100)).reverse() };
    }
  }
  return undefined;
}
