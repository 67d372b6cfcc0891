import { fold } from '../../../lib/words';

/**
 * What a memory says, and the requests that it bears on without a shared word. The encoder finds these pairs no more
 * alike than chance ones, and they are the commonest reasons to remember anything.
 */
const TOPICS: [memory: RegExp, request: RegExp][] = [
  [
    /\b(?:vegan|vegetarian|pescatarian|allerg\w+|gluten|lactose|halal|kosher|diet|diabetic|eat|food|cuisine)\b/,
    /\b(?:recipes?|cook\w*|eat|food|meals?|dinner|lunch|breakfast|snacks?|dessert|restaurants?|dish(?:es)?|grocer\w+)\b/,
  ],
  [/\b(?:aisle|window seats?|airline|airport|frequent flyer|fly)\b/, /\b(?:flights?|fly|plane|airlines?|seats?)\b/],
  [
    /\b(?:i live|based in|home address|my (?:address|city|home ?town))\b/,
    /\b(?:i live|near me|nearby|my (?:home|area|city|town))\b/,
  ],
  [/\b(?:i work|work address|employer)\b/, /\bmy (?:office|workplace|job|employer|commute)\b/],
];

export function shareATopic(memory: string, request: string): boolean {
  return TOPICS.some(([said, asked]) => said.test(fold(memory)) && asked.test(fold(request)));
}
