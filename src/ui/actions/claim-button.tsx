import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import type { Person } from '../../watch/people';
import { Button } from '../shared/button';
import { Choices } from '../shared/choices';
import { FormDialog } from '../shared/form-dialog';
import { nameOf } from '../shared/format';
import type { Claim } from './use-claim';

interface ClaimButtonProps {
  claim: Claim;
  /** Whose profile could learn from it. With several, the user is asked. */
  people: Person[];
  kind?: 'quiet';
  describedBy?: string;
}

/** "That was me", or its undoing. */
export function ClaimButton({
  claim: {
    entry: { claimed },
    claim,
    undo,
    run,
  },
  people,
  kind,
  describedBy,
}: ClaimButtonProps) {
  const enrolled = people.filter(({ progress }) => progress >= 1);
  const [personId, setPersonId] = useState(enrolled[0]?.id);
  const button = { kind, 'data-action': claimed ? 'undo-claim' : 'claim', 'aria-describedby': describedBy };

  if (claimed || enrolled.length < 2) {
    return (
      <Button {...button} onClick={() => run(() => (claimed ? undo() : claim(personId)))}>
        {t(claimed ? 'unclaimEntry' : 'claimEntry')}
      </Button>
    );
  }
  return (
    <FormDialog
      label={t('claimEntry')}
      title={t('claimWho')}
      opener={button}
      onSubmit={() => claim(personId)}
    >
      <Choices
        name="person"
        label={t('claimWho')}
        hideLabel
        options={enrolled.map((person) => ({ value: person.id, label: nameOf(person) }))}
        value={personId}
        onChange={setPersonId}
      />
    </FormDialog>
  );
}
