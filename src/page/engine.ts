import type { EngineAnswer, EngineScript, PageEngine } from '../core/pages/page-engine';
import { sceneOf } from './describe/scene';
import { aim, reveal, throughFrame } from './engine/aim';
import { hideBadges, markBadge, showBadges } from './engine/badges';
import {
  beginTyping,
  describeField,
  endTyping,
  focus,
  hasFocus,
  readBack,
  selectOptions,
  setValue,
  writable,
} from './engine/fields';
import { frameAt, outOfFrame, ownPlace } from './engine/frames';
import { documentId, elementAt, list } from './engine/list';
import { notices } from './engine/notices';
import { adopt, reserve } from './engine/numbers';
import { outline } from './engine/outline';
import { fingerprint, pageText } from './engine/read';
import { Refused } from './engine/refusal';
import { scroll } from './engine/scroll';
import { insertText, press } from './engine/synthetic-keys';
import { carry, click, drop, grab, move } from './engine/synthetic-mouse';
import { headlineOf, pasteLines, selectText, wholeText } from './engine/long-text';
import { attachFile, attachToExpected, expectInput, receiveChunk } from './engine/upload';
import { pulse, unwatch, watch } from './engine/watch';

function byRef<Rest extends unknown[], Result>(
  method: (element: Element, ...rest: Rest) => Result,
): (ref: number, ...rest: Rest) => Result {
  return (ref, ...rest) => method(elementAt(ref), ...rest);
}

const engine: PageEngine = {
  list,
  reserve,
  adopt,
  place: ownPlace,
  outline,
  text: pageText,
  fingerprint,
  scene: byRef(sceneOf),

  aim: byRef(aim),
  throughFrame,
  hasPointer: () => document.querySelector(':is(*):hover') !== null,
  reveal: byRef(reveal),
  frameOrigin: (place) => outOfFrame(frameAt(place), { x: 0, y: 0 }),
  viewport() {
    const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
    return {
      x: scrollX,
      y: scrollY,
      width: innerWidth,
      height: innerHeight,
      pageWidth: scrollWidth,
      pageHeight: scrollHeight,
    };
  },
  scroll: (ref, direction, pixels) => scroll(ref ? elementAt(ref) : undefined, direction, pixels),

  field: byRef(describeField),
  checkWritable: byRef((element) => void writable(element)),
  focus: byRef(focus),
  hasFocus: byRef(hasFocus),
  beginTyping: byRef(beginTyping),
  endTyping: byRef(endTyping),
  wholeText: byRef(wholeText),
  headline: byRef(headlineOf),
  selectText: byRef(selectText),
  pasteLines: byRef(pasteLines),
  setValue: byRef(setValue),
  selectOptions: byRef(selectOptions),
  readBack: byRef(readBack),
  receiveChunk,
  attachFile: byRef(attachFile),
  expectInput,
  attachToExpected,

  syntheticMove: move,
  syntheticClick: click,
  syntheticGrab: grab,
  syntheticCarry: carry,
  syntheticDrop: drop,
  syntheticKey: press,
  syntheticText: insertText,

  watch,
  pulse,
  unwatch,
  notices,
  showBadges,
  hideBadges,
  markBadge,
};

function answer(method: keyof PageEngine, args: unknown[], expectedId: string | null): EngineAnswer {
  try {
    if (expectedId && expectedId !== documentId) throw new Refused('gone');
    return { value: Reflect.apply(engine[method], engine, args) };
  } catch (error) {
    return error instanceof Refused ? { refusal: error.refusal } : { error: String(error) };
  }
}

// An element whose id is the same would show through as this global, so its type is what counts.
const world = globalThis as { deckhandEngine?: EngineScript };
if (typeof world.deckhandEngine?.call !== 'function') {
  // One JSON string crosses to the worker several times faster than the objects in it would.
  world.deckhandEngine = {
    call: (calls) =>
      calls.map(([method, args, expectedId]) =>
        JSON.stringify(answer(method, JSON.parse(args) as unknown[], expectedId)),
      ),
  };
}
