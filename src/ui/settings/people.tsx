import { useId } from 'preact/hooks';
import { FIRST_PERSON } from '../../engine/monitor/types';
import { t } from '../../i18n/text';
import type { Person } from '../../watch/people';
import { Card } from '../shared/card';
import { Field } from '../shared/field';
import { FormDialog } from '../shared/form-dialog';
import { formatNumber, formatPercent, nameOf } from '../shared/format';
import { Emblem } from '../shared/icon';
import { Item } from '../shared/item';
import { LinkButton } from '../shared/link-button';
import { Loaded } from '../shared/loaded';
import { Managed } from '../shared/managed';
import { enrolmentPath } from '../shared/paths';
import { useLive } from '../shared/use-live';
import { askVerified } from '../unlock/ask-verified';
import type { SectionProps } from './setting-controls';

const NameField = ({ name }: { name?: string }) => (
  <Field
    label={t('personName')}
    name="name"
    defaultValue={name}
    maxLength={40}
    pattern=".*\S.*"
    autocomplete="off"
    required
  />
);

const nameIn = (fields: FormData) => fields.get('name') as string;

const enrol = (personId: string) => location.assign(enrolmentPath(personId));

function PersonRow({ person }: { person: Person }) {
  const { id: personId, progress, keys } = person;
  const [name, nameId] = [nameOf(person), useId()];
  const opener = (action: string) =>
    ({ kind: 'quiet', 'data-action': action, 'aria-describedby': nameId }) as const;
  const enrolled = progress >= 1;

  return (
    <li data-person={personId}>
      <Item
        id={nameId}
        emblem={<Emblem name="person" tone={enrolled ? 'good' : 'neutral'} />}
        label={name}
        hint={
          enrolled
            ? t('personEnrolled', formatNumber(Math.round(keys)))
            : t('personLearning', formatPercent(progress))
        }
      >
        <div class="row snug">
          {enrolled ? (
            <FormDialog
              label={t('retrain')}
              title={t('retrainTitle', name)}
              opener={opener('retrain')}
              destructive
              onSubmit={() => askVerified('retrain', { personId }).then(() => enrol(personId))}
            >
              <p>{t('retrainDetail')}</p>
            </FormDialog>
          ) : (
            <LinkButton kind="quiet" href={enrolmentPath(personId)}>
              {t('teach')}
            </LinkButton>
          )}
          <FormDialog
            label={t('rename')}
            title={t('renameTitle', name)}
            opener={opener('rename')}
            onSubmit={(fields) => askVerified('renamePerson', { personId, name: nameIn(fields) })}
          >
            <NameField name={person.name} />
          </FormDialog>
          {personId !== FIRST_PERSON && (
            <FormDialog
              label={t('remove')}
              title={t('removeTitle', name)}
              opener={opener('remove-person')}
              destructive
              onSubmit={() => askVerified('removePerson', { personId })}
            >
              <p>{t('removePersonDetail')}</p>
            </FormDialog>
          )}
        </div>
      </Item>
    </li>
  );
}

export const People = ({ settings: { values } }: SectionProps) => (
  <Card title={t('sectionPeople')} description={t('peopleDetail')}>
    <Loaded live={useLive('people')}>
      {(people) => (
        <ul class="list">
          {people.map((person) => (
            <PersonRow key={person.id} person={person} />
          ))}
        </ul>
      )}
    </Loaded>
    <div class="row">
      <FormDialog
        label={t('addPerson')}
        title={t('addPersonTitle')}
        opener={{ icon: 'plus', disabled: !values.allowAddingPeople, 'data-action': 'add-person' }}
        onSubmit={async (fields) =>
          enrol((await askVerified('addPerson', { name: nameIn(fields) })).personId)
        }
      >
        <p class="muted">{t('addPersonDetail')}</p>
        <NameField />
        <label class="row">
          <input type="checkbox" name="agrees" required />
          <span class="grow">{t('personAgrees')}</span>
        </label>
      </FormDialog>
      {!values.allowAddingPeople && <Managed organisation={values.organisation} />}
    </div>
  </Card>
);
