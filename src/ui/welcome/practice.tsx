import { useState } from 'preact/hooks';
import type { Keystroke } from '../../engine/keystroke';
import type { MonitorStatus } from '../../engine/monitor/types';
import { t } from '../../i18n/text';
import { ask } from '../shared/ask';
import { Button } from '../shared/button';
import { describeReason, Meter, Verdict } from '../shared/verdict';
import { TypingBox } from './typing-box';
import { useTestQueue } from './use-test-queue';

/** A box where the meter moves, but nothing locks and nothing is learned. */
export function Practice() {
  const [status, setStatus] = useState<MonitorStatus>();
  const [round, setRound] = useState(0);
  const { send, trouble } = useTestQueue('startPractice');
  const judge = (keys: Keystroke[], restart = false) =>
    send(async () => setStatus(await ask('practiseKeys', { keys, restart })));

  function startAgain(): void {
    setRound(round + 1);
    void judge([], true);
  }

  const state = status?.state ?? 'not-enough-typing';
  return (
    <section class="practice stack">
      <TypingBox
        key={round}
        label={t('practiceLabel')}
        placeholder={t('practiceHint')}
        rows={3}
        autofocus={round > 0}
        onKeys={judge}
      />
      {trouble}
      <div class="row spread">
        <Verdict state={state}>{state !== 'high' && status?.reason && describeReason(status.reason)}</Verdict>
        <Button kind="quiet" data-action="restart-practice" onClick={startAgain}>
          {t('practiceAgain')}
        </Button>
      </div>
      <Meter level={status?.level ?? null} state={state} />
    </section>
  );
}
