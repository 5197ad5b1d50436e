import { useState } from 'preact/hooks';
import { type TextKey, t } from '../../i18n/text';
import { hostNameOf } from '../../settings/host-name';
import { Button } from '../shared/button';
import { Card } from '../shared/card';
import { Field } from '../shared/field';
import { Form } from '../shared/form';
import { Icon } from '../shared/icon';
import { type SectionProps, Setting } from './setting-controls';

interface SiteListProps {
  name: string;
  label: TextKey;
  hint: TextKey;
  value: string[];
  disabled: boolean;
  onChange(sites: string[]): Promise<boolean>;
}

function SiteList({ name, label, hint, value: sites, disabled, onChange }: SiteListProps) {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();

  async function add(): Promise<void> {
    // A pasted list may be parted by spaces, commas or semicolons.
    const entries = typed.match(/[^\s,;]+/g) ?? [];
    const wrong = entries.find((entry) => hostNameOf(entry) === undefined);
    setError(wrong && t('notASite', wrong.slice(0, 60)));
    if (!wrong && (await onChange([...sites, ...entries]))) setTyped('');
  }

  return (
    <>
      <Form onSubmit={add}>
        <div class="add-site">
          <Field
            label={t(label)}
            hint={t(hint)}
            error={error}
            name={name}
            placeholder={t('sitePlaceholder')}
            autocomplete="off"
            spellcheck={false}
            required
            disabled={disabled}
            value={typed}
            onValue={setTyped}
          />
          <Button type="submit" disabled={disabled}>
            {t('add')}
          </Button>
        </div>
      </Form>
      {sites.length > 0 && (
        <ul class="sites row" aria-label={t(label)}>
          {sites.map((site) => (
            <li key={site}>
              {site}
              {!disabled && (
                <button
                  type="button"
                  aria-label={t('removeNamed', site)}
                  onClick={() => onChange(sites.filter((other) => other !== site))}
                >
                  <Icon name="cross" />
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

const LISTS = [
  { name: 'protectedSites', label: 'protectedSites', hint: 'protectedSitesHint' },
  { name: 'excludedSites', label: 'excludedSites', hint: 'excludedSitesHint' },
] as const;

export const Sites = ({ settings }: SectionProps) => (
  <Card title={t('sectionSites')} description={t('sitesDetail')}>
    <div class="list">
      {LISTS.map((list) => (
        <Setting key={list.name} settings={settings} name={list.name}>
          {(control) => <SiteList {...list} {...control} />}
        </Setting>
      ))}
    </div>
  </Card>
);
