import { step } from '../../../core/actions/step';
import type { CommandSet } from '../../../core/actions/command';
import { rule } from '../../../planner/words/phrases';
import { parseTabSet } from '../../../planner/tabs/tab-set';

const BY_TOPIC = '(?:by|into) (?:their )?(?:topics?|subjects?|themes?|categor(?:y|ies)|meaning)';

export default {
  order: 15,
  clause: [
    rule(
      `(?:group|organi[sz]e|cluster|sort(?= .*\\btabs\\b))(?: (.+?))? ${BY_TOPIC}(,? (?:except|but|apart from) .+)?`,
      ([words, exception], openTabs, afterList) => {
        const tabs = parseTabSet((words || 'all tabs') + exception, openTabs, { afterList });
        return tabs && step('groupByTopic', { tabs });
      },
    ),
    rule('group (?:my |the )?(?:similar|related) tabs(?: together)?', () =>
      step('groupByTopic', { tabs: { which: 'all' } }),
    ),
  ],
} satisfies CommandSet;
