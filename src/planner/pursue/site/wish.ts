import type { Value } from '../../../core/pages/site-goal';
import { wordsOf } from '../../../lib/words';
import { FINISHED, isSynonym, saysAnyOf, TAKES_OFF } from '../../lexicons/synonyms';
import { destroysUnasked } from '../../page/records';
import { holdsTerms } from '../../page/rows';
import { OF_PEOPLE } from '../../widgets/options';
import { holdsPhrase, isFiller } from '../../words/terms';
import type { Pursuit } from './pursuit';
import { IS_A_PLACE } from './text-change';

/** What is reopened is open. */
const AGAIN = /^re(?=open|activate|enable|publish)/;

const changesState = (verb: string): boolean => AGAIN.test(verb) || FINISHED.test(verb);

/** A write as sites may offer it: as a button, or as fields. "Close it" and "status: closed" are each other's twins. */
export interface Wish {
  verbs: string[];
  values: Value[];
}

export function wishOf(pursuit: Pursuit): Wish {
  const { kind, verb, values, about, old, new: words } = pursuit.goal;
  // What the reader took for a part of a text may be a field.
  const isField = words && !old && pursuit.said(about) && !IS_A_PLACE.test(about);
  const before = words && !old && !about ? wordsOf(pursuit.exploration.goal.split(words)[0] ?? '').at(-1) : undefined;
  const field = isField ? about : before && !isFiller(before) && !holdsTerms(verb, before) ? before : '';
  if (kind === 'edit') return { verbs: [], values: field ? [{ field, value: words }] : [] };
  const only = values.length === 1 ? values[0] : undefined;
  const isState = only !== undefined && /^\p{Ll}+$/iu.test(only.value);
  // "Pinned: yes" is a deed as much as a state.
  if (kind !== 'act' && only?.implied && /^(?:yes|true|no|false)$/i.test(only.value))
    return { verbs: [/^[yt]/i.test(only.value) ? only.field : `un${only.field}`], values };
  // A person is no deed, and a state that the reader made up is no order to destroy.
  const isOrder = isState && !OF_PEOPLE.test(only.field) && !(only.implied && saysAnyOf(only.value, ['delete']));
  if (kind !== 'act')
    return { verbs: isOrder && !TAKES_OFF.test(verb) && verb !== 'assign' ? [only.value] : [], values };
  // The values are for the copy.
  if (isSynonym('duplicate', verb)) return { verbs: [verb], values: [] };
  // "Remove the label" takes something off the record, and must not remove the record.
  if (TAKES_OFF.test(verb) && !/^un/i.test(verb) && values.some(({ field }) => pursuit.said(field)))
    return { verbs: [], values };
  // "She left, so remove her": a reason is no value.
  const isReason = ({ field, value }: Value): boolean =>
    (destroysUnasked(verb, []) || value.split(' ').length > 2) &&
    !/^(?:comment|reply|note|add)/.test(verb) &&
    !pursuit.said(field) &&
    !(verb === 'move' && holdsPhrase(pursuit.exploration.goal, `to ${value}`)) &&
    /^\p{Ll}[\p{Ll} ]*$/u.test(value);
  const state = { field: '', value: verb.replace(AGAIN, ''), implied: true };
  if (values.every((value) => (value.implied && !isState) || isReason(value)))
    return { verbs: [...new Set([verb, state.value])], values: [state] };
  if (isState && (only.implied || holdsTerms(only.value, verb))) return { verbs: [verb, only.value], values };
  if (/^(?:mark|set|make)/i.test(verb)) return { verbs: isState ? [only.value] : [], values };
  // "Close it and make it urgent" is a state besides the values, on a form that has one of that name.
  return { verbs: [], values: changesState(verb) ? [...values, state] : values };
}
