import type { FramePlace, Point } from '../../core/pages/page-engine';
import { allRoots } from '../describe/dom';
import { Refused } from './refusal';

function positionIn(owner: Window, child: Window | null): number {
  for (let position = 0; position < owner.length; position++) if (owner[position] === child) return position;
  return -1;
}

export function ownPlace(): FramePlace {
  return { position: positionIn(parent, window), url: location.href, width: innerWidth, height: innerHeight };
}

export function placeOf(frame: HTMLIFrameElement): FramePlace {
  const { contentWindow, src, clientWidth, clientHeight } = frame;
  return { position: positionIn(window, contentWindow), url: src, width: clientWidth, height: clientHeight };
}

export function frameAt(place: FramePlace): HTMLIFrameElement {
  const frames = (place.position < 0 ? allRoots() : [document])
    .flatMap((root) => [...root.querySelectorAll<HTMLIFrameElement>('iframe, frame')])
    .filter((frame) => placeOf(frame).position === place.position);
  const frame =
    frames.find(({ src }) => src === place.url) ??
    frames.find(({ clientWidth, clientHeight }) => clientWidth === place.width && clientHeight === place.height) ??
    frames[0];
  if (!frame) throw new Refused('gone');
  return frame;
}

/** A point of a frame's own viewport, in this document's. */
export function outOfFrame(frame: HTMLIFrameElement, { x, y }: Point): Point {
  const box = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return {
    x: box.x + ((frame.clientLeft + parseFloat(paddingLeft) + x) * box.width) / frame.offsetWidth,
    y: box.y + ((frame.clientTop + parseFloat(paddingTop) + y) * box.height) / frame.offsetHeight,
  };
}
