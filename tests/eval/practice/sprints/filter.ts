import { ME } from './seed';

const same = (one, other) => one.toLowerCase() === other.toLowerCase();
const has = (text, part) => text.toLowerCase().includes(part.toLowerCase());

const TESTS = {
  status: (task, value) => value === 'all' || task.open === (value === 'open'),
  assignee: (task, value) => (value === 'nobody' ? !task.owner : has(task.owner, value === 'me' ? ME : value)),
  category: (task, value) => same(task.category || 'none', value),
  column: (task, value) => same(task.column, value),
  color: (task, value) => same(task.colour, value),
  tag: (task, value) => task.tags.some((tag) => same(tag, value)),
  title: (task, value) => has(task.title, value),
};

/** Applies a query such as `status:open assignee:"Ben Tully" form`. Bare words match the title or the number. */
export function filter(tasks, search) {
  const terms = [...search.matchAll(/(?:(\w+):)?(?:"([^"]*)"|(\S+))/g)];
  const fits = (task, [, key, quoted, bare]) => {
    const value = quoted ?? bare;
    if (key) return Object.hasOwn(TESTS, key) && TESTS[key](task, value);
    return has(task.title, value) || value.replace('#', '') === String(task.id);
  };
  return tasks.filter((task) => terms.every((term) => fits(task, term)));
}
