// The actions and the grammar, as the worker has them.
import { actions, commandSets } from '../../src/background/registry';
import { parseCommand, setGrammar } from '../../src/planner/commands/parse';

setGrammar(commandSets, actions);

export { actions, parseCommand };
