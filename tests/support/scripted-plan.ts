/** Whether a scripted model is being asked for a plan. A large model's moves on a page come with a `status`. */
export const asksForPlan = ({ schema }) => schema?.properties?.steps !== undefined && !schema.properties.status;

/**
 * A script that answers each plan call with `steps`, which are flat, as in `{ action: 'closeTab', tabs: 'news tabs' }`,
 * or a function that gives them. `otherwise` answers all other calls.
 */
export const planning =
  (steps, otherwise = () => 'Fine.') =>
  (asked) =>
    asksForPlan(asked) ? { steps: typeof steps === 'function' ? steps(asked) : steps } : otherwise(asked);

/** A provider's size is read from its model's name. Only a large one is given every request, with every action. */
export const asLarge = (provider) => ({ ...provider, model: `${provider.model}-70b` });
