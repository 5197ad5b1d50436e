import { isEventPage, returnAfterSuspension } from '../suspension';

/**
 * Firefox goes on waking for a listener that was removed (bug 1899767), so there an unwanted one must never
 * be added. Only `localStorage` can say so in time. Where it is cleared or broken, everything listens.
 */
function withNotes<Result>(use: (notes: Storage) => Result): Result | undefined {
  try {
    return isEventPage ? use(localStorage) : undefined;
  } catch (error) {
    console.error(error);
  }
}

/**
 * Listeners that wake the worker only for users who want their feature. They are added at once, or the
 * event that woke the worker would be lost. The returned function then keeps or removes them.
 */
export function optionalListeners(
  feature: string,
  change: (method: 'addListener' | 'removeListener') => void,
): (wanted: boolean) => void {
  const note = `listens-for-${feature}`;
  const addedAtStart = withNotes((notes) => notes.getItem(note)) !== 'no';
  let listening = addedAtStart;
  if (listening) change('addListener');
  return (wanted) => {
    if (wanted === listening) return;
    listening = wanted;
    change(wanted ? 'addListener' : 'removeListener');
    withNotes((notes) => (wanted ? notes.removeItem(note) : notes.setItem(note, 'no')));
    returnAfterSuspension(feature, wanted && !addedAtStart);
  };
}
