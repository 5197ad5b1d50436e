import { useState } from 'preact/hooks';
import { createQueue } from '../../async/queue';
import { t } from '../../i18n/text';
import { Refusal } from '../../messaging/request';
import { ask } from '../shared/ask';
import { Button } from '../shared/button';
import { ErrorNotice, Notice } from '../shared/notice';
import { askVerified } from '../unlock/ask-verified';

const needsProof = (error: unknown): boolean => error instanceof Refusal && error.code === 'errorVerify';

/**
 * Sends a test's requests in order. The worker closes a test that has gone quiet, since someone else
 * could have sat down. Keys that find it closed are dropped, and the `start` request opens it again.
 */
export function useTestQueue(...start: Parameters<typeof ask<'startEnrolment' | 'startPractice'>>) {
  const [inOrder] = useState(createQueue);
  const [error, setError] = useState<Error>();
  const report = (task: Promise<unknown>) => task.then(() => setError(undefined), setError);

  function reopenIfClosed(failure: unknown): Promise<unknown> {
    if (needsProof(failure)) return ask(...start);
    throw failure;
  }

  const send = (request: () => Promise<unknown>): Promise<void> =>
    report(inOrder(() => request().catch(reopenIfClosed)));

  // The dialog never opens by itself: the rest of the sentence would land in its password field.
  const trouble = needsProof(error) ? (
    <Notice tone="warning" icon="pause">
      <p>{t('testLapsed')}</p>
      <div>
        <Button data-action="carry-on" onClick={() => report(askVerified(...start))}>
          {t('carryOn')}
        </Button>
      </div>
    </Notice>
  ) : (
    <ErrorNotice error={error} />
  );

  return { send, trouble };
}
