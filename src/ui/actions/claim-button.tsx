import { t } from '../../i18n/text';
import { Button } from '../shared/button';
import { Choices } from '../shared/choices';
import { FormDialog } from '../shared/form-dialog';
import { nameOf } from '../shared/format';
import type { Claim } from './use-claim';

export const WhoTyped = ({ claim, hideLabel }: { claim: Claim; hideLabel?: boolean }) => (
  <Choices
    name="person"
    label={t('claimWho')}
    hideLabel={hideLabel}
    options={claim.candidates.map((person) => ({ value: person.id, label: nameOf(person) }))}
    value={claim.personId ?? ''}
    onChange={claim.choose}
  />
);

interface ClaimButtonProps {
  claim: Claim;
  kind?: 'quiet';
  describedBy?: string;
}

/** "That was me", or its undoing. */
export function ClaimButton({ claim, kind, describedBy }: ClaimButtonProps) {
  const { claimed } = claim.entry;
  const button = { kind, 'data-action': claimed ? 'undo-claim' : 'claim', 'aria-describedby': describedBy };

  if (claimed || claim.candidates.length < 2) {
    return (
      <Button {...button} onClick={() => claim.run(claimed ? claim.undo : claim.accept)}>
        {t(claimed ? 'unclaimEntry' : 'claimEntry')}
      </Button>
    );
  }
  return (
    <FormDialog label={t('claimEntry')} title={t('claimWho')} opener={button} onSubmit={claim.accept}>
      <WhoTyped claim={claim} hideLabel />
    </FormDialog>
  );
}
