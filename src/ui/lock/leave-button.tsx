import { t } from '../../i18n/text';
import { ask } from '../shared/ask';
import { Button } from '../shared/button';
import { takeFocus } from '../shared/take-focus';

/** It takes the focus, so that Enter goes straight back to work. */
export const LeaveButton = () => (
  <Button ref={takeFocus} kind="primary" data-action="leave" onClick={() => ask('leaveLockPage')}>
    {t('lockLeave')}
  </Button>
);
