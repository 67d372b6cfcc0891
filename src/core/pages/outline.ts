export type OutlineAttribute =
  | 'id'
  | 'for'
  | 'class'
  | 'role'
  | 'title'
  | 'alt'
  | 'href'
  | 'rel'
  | 'type'
  | 'placeholder'
  | 'open'
  | 'target'
  | 'data-icon'
  | 'data-method'
  | 'data-turbo-method'
  | 'aria-label'
  | 'aria-labelledby'
  | 'aria-controls'
  | 'aria-expanded'
  | 'aria-selected'
  | 'aria-pressed'
  | 'aria-current'
  | 'aria-haspopup'
  | 'aria-hidden'
  | 'aria-autocomplete'
  | 'aria-valuenow';

export interface OutlineElement {
  /** The position of its parent in the same list; -1 for the body. */
  parent: number;
  /** Names the element for as long as its document lives. Unlike a ref, it uses up no badge number. */
  key: number;
  /** Its number in the index, where it has one. */
  ref?: number;
  tag: string;
  attributes: Partial<Record<OutlineAttribute, string>>;
  /** Absent while it is not shown, as inside a closed tab or menu. */
  box?: { x: number; y: number; width: number; height: number };
  inline?: boolean;
  /** The pointer cursor starts here. */
  pointer?: boolean;
  /** Positioned over the flow of the page. */
  floating?: boolean;
  /** The file name of the picture that it shows. */
  image?: string;
  /** The CSS colour that it is filled with. */
  fill?: string;
  /** A field's whole value; absent for a secret one. */
  value?: string;
}

export interface OutlineText {
  parent: number;
  text: string;
}

/** One frame's elements and text in document order. It is flat, since Chrome passes on only shallow values. */
export type Outline = (OutlineElement | OutlineText)[];
