import { runSites } from './apps.eval';

/** Model-labelled tasks on made-up sites, each drawn with another widget library. */
export default (args) => runSites('practice', args);
