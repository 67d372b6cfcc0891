import type { CommandRule, Groups } from '../../core/actions/command';
import type { Step } from '../../core/actions/step';
import type { Tab } from '../../core/tabs/tabs';

/** A rule whose pattern must take the whole clause, in any letter case. `build` gets the pattern's groups. */
export function rule(
  pattern: string,
  build: (groups: Groups, openTabs: readonly Tab[], afterList?: boolean) => Step | Step[] | undefined,
): CommandRule {
  let compiled: RegExp | undefined;
  return (clause, openTabs, afterList) => {
    const match = (compiled ??= new RegExp(`^(?:${pattern.replaceAll(' ', String.raw`\s{1,9}`)})$`, 'isu')).exec(
      clause,
    );
    const built = match && build(match.slice(1).map((group = '') => group) as Groups, openTabs, afterList);
    return built ? [built].flat() : undefined;
  };
}
