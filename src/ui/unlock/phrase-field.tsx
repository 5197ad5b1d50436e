import './unlock.css';
import { useRef, useState } from 'preact/hooks';
import type { Keystroke } from '../../engine/keystroke';
import { signatureOf } from '../../engine/methods/joyce-gupta';
import { t } from '../../i18n/text';
import { Field } from '../shared/field';
import { takeFocus } from '../shared/take-focus';

/** Not translated, and never to be changed: enrolled rhythms belong to these very keys. */
const PHRASE = 'the same hands are still on the keys';

interface PhraseFieldProps {
  takesFocus?: boolean;
  /** Called at each key, with the latencies once the phrase is whole. */
  onTyped(signature: number[] | undefined): void;
}

/** Times one clean typing of the phrase. A slip starts it again, since its keys would no longer line up. */
export function PhraseField({ takesFocus, onTyped }: PhraseFieldProps) {
  const [value, setValue] = useState('');
  const [slipped, setSlipped] = useState(false);
  const presses = useRef<Keystroke[]>([]);

  function onKeyDown({ key, code, timeStamp, isTrusted }: KeyboardEvent): void {
    if (isTrusted && key.length === 1) presses.current.push({ code, down: timeStamp, up: null });
  }

  function onInput(input: HTMLInputElement): void {
    const typed = input.value.toLowerCase();
    const isClean = PHRASE.startsWith(typed) && typed.length === presses.current.length;
    if (!isClean) {
      presses.current = [];
      input.value = '';
    }
    setValue(input.value);
    setSlipped(!isClean);
    onTyped(isClean && typed === PHRASE ? [...signatureOf(presses.current)] : undefined);
  }

  return (
    <Field
      ref={takesFocus ? takeFocus : undefined}
      name="phrase"
      label={t('phraseLabel')}
      hint={<p class="rhythm-phrase">{PHRASE}</p>}
      error={slipped ? t('phraseSlip') : undefined}
      autocomplete="off"
      spellcheck={false}
      required
      minLength={PHRASE.length}
      value={value}
      onKeyDown={onKeyDown}
      onInput={(event) => onInput(event.currentTarget)}
    />
  );
}
