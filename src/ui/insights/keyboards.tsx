import { t } from '../../i18n/text';
import type { Person } from '../../watch/people';
import { Card } from '../shared/card';
import { FormDialog } from '../shared/form-dialog';
import { formatDate, formatNumber } from '../shared/format';
import { Emblem } from '../shared/icon';
import { Item } from '../shared/item';
import { askVerified } from '../unlock/ask-verified';

export const Keyboards = ({ person: { id: personId, keyboards } }: { person: Person }) => (
  <Card title={t('keyboards')} description={t('keyboardsDetail')}>
    <ul class="list">
      {keyboards.map(({ id: keyboardId, keys, createdAt, lastUsedAt }, index) => {
        const name = t('keyboardName', index + 1);
        const facts = t(
          'keyboardFacts',
          formatNumber(Math.round(keys)),
          formatDate(createdAt),
          formatDate(lastUsedAt),
        );
        return (
          <li key={keyboardId} data-keyboard>
            <Item emblem={<Emblem name="keyboard" />} label={name} hint={facts}>
              <FormDialog
                label={t('remove')}
                title={t('removeTitle', name)}
                opener={{
                  kind: 'quiet',
                  'data-action': 'remove-keyboard',
                  'aria-label': t('removeNamed', name),
                }}
                destructive
                onSubmit={() => askVerified('removeKeyboard', { personId, keyboardId })}
              >
                <p>{t(keyboards.length > 1 ? 'removeKeyboardDetail' : 'removeOnlyKeyboardDetail')}</p>
              </FormDialog>
            </Item>
          </li>
        );
      })}
    </ul>
  </Card>
);
