import { useState } from 'preact/hooks';
import { ENROLMENT_SIGNATURES } from '../../engine/methods/joyce-gupta';
import { t } from '../../i18n/text';
import { ErrorNotice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';
import { PhraseField } from '../unlock/phrase-field';

export function PhraseEnrolment({ onDone }: { onDone(): void }) {
  const [samples, setSamples] = useState<number[][]>([]);
  const { run, error } = useAction();

  function add(signature?: number[]): void {
    if (!signature) return;
    const all = [...samples, signature];
    setSamples(all);
    if (all.length === ENROLMENT_SIGNATURES)
      void run(() => askVerified('setPhrase', { samples: all }).then(onDone));
  }

  return (
    <div class="stack">
      <p class="muted">{t('phraseInstructions', ENROLMENT_SIGNATURES)}</p>
      {samples.length < ENROLMENT_SIGNATURES && <PhraseField key={samples.length} takesFocus onTyped={add} />}
      <p role="status">{t('phraseProgress', samples.length, ENROLMENT_SIGNATURES)}</p>
      <ErrorNotice error={error} />
    </div>
  );
}
