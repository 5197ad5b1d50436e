import { api } from './native-api';

/** Closed roots too: Chrome opens them through `chrome.dom`, Firefox through a property. */
function shadowRootOf(element: Element): ShadowRoot | null {
  if (/^(input|textarea)$/.test(element.localName) || !(element instanceof HTMLElement)) return null;
  const host: HTMLElement & { openOrClosedShadowRoot?: ShadowRoot | null } = element;
  return host.shadowRoot ?? host.openOrClosedShadowRoot ?? api().dom?.openOrClosedShadowRoot(host) ?? null;
}

/** Follows `pick` from the document down through shadow roots, and returns the last element found. */
export function innermost(pick: (root: Document | ShadowRoot) => Element | null): Element | null {
  let element = pick(document);
  while (element) {
    const root = shadowRootOf(element);
    const inner = root && pick(root);
    // A slotted element belongs to an outer tree, and following it could go round in circles.
    if (!inner || inner.getRootNode() !== root) break;
    element = inner;
  }
  return element;
}
