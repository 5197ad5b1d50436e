import type { ComponentChildren } from 'preact';

interface ItemProps {
  emblem?: ComponentChildren;
  label: string;
  hint: ComponentChildren;
  /** Of the label and the hint, so that a button can be described by them. */
  id?: string;
  children?: ComponentChildren;
}

/** A line of a list: what it is, a hint beneath, and its buttons at the end. */
export const Item = ({ emblem, label, hint, id, children }: ItemProps) => (
  <div class="row">
    {emblem}
    <div id={id} class="grow wide">
      <div class="label">{label}</div>
      <div class="hint">{hint}</div>
    </div>
    {children}
  </div>
);
