import type { ComponentChildren } from 'preact';
import { type TextKey, t } from '../../i18n/text';
import type { SettingName, Settings } from '../../settings/declaration';
import { type Choice, Choices } from '../shared/choices';
import { Managed } from '../shared/managed';
import { ErrorNotice } from '../shared/notice';
import type { PageSettings } from '../shared/page-settings';
import { Select } from '../shared/select';
import { Switch } from '../shared/switch';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';

export interface SectionProps {
  settings: PageSettings;
}

type NameOf<Value> = { [Name in SettingName]: Settings[Name] extends Value ? Name : never }[SettingName];

interface Control<Value> {
  value: Value;
  disabled: boolean;
  onChange(value: Value): Promise<boolean>;
}

interface SettingProps<Name extends SettingName> extends SectionProps {
  name: Name;
  save?(value: Settings[Name]): Promise<unknown>;
  children(control: Control<Settings[Name]>): ComponentChildren;
}

/** Ties a control to a setting: saves each change, and says who manages it or why a change was refused. */
export function Setting<Name extends SettingName>({ settings, name, save, children }: SettingProps<Name>) {
  const { run, error } = useAction();
  const disabled = settings.enforced.includes(name);
  const onChange = (value: Settings[Name]) =>
    run(() => (save ? save(value) : askVerified('changeSettings', { [name]: value })));

  return (
    <div class="stack tight" data-setting={name}>
      {children({ value: settings.values[name], disabled, onChange })}
      {disabled && <Managed organisation={settings.values.organisation} />}
      <ErrorNotice error={error} />
    </div>
  );
}

interface RowProps<Name> extends SectionProps {
  name: Name;
  label: TextKey;
  hint?: TextKey;
}

export const SettingSwitch = ({ settings, name, label, hint }: RowProps<NameOf<boolean>>) => (
  <Setting settings={settings} name={name}>
    {({ value, ...control }) => (
      <Switch {...control} name={name} label={t(label)} hint={hint && t(hint)} checked={value} />
    )}
  </Setting>
);

interface AmountProps extends RowProps<NameOf<number>> {
  amounts: number[];
  format(amount: number): string;
}

export const SettingAmount = ({ settings, name, label, hint, amounts, format }: AmountProps) => (
  <Setting settings={settings} name={name}>
    {(control) => (
      <Select
        {...control}
        name={name}
        label={t(label)}
        hint={hint && t(hint)}
        // Policy can set an amount that is not on offer.
        options={[...new Set([...amounts, control.value])]
          .sort((a, b) => a - b)
          .map((value) => ({ value, label: format(value) }))}
      />
    )}
  </Setting>
);

type ChoiceName = 'response' | 'sensitivity' | 'method';

interface ChoicesProps<Name extends ChoiceName> extends RowProps<Name>, Pick<SettingProps<Name>, 'save'> {
  options: Choice<Settings[Name]>[];
}

export const SettingChoices = <Name extends ChoiceName>({
  label,
  options,
  ...setting
}: ChoicesProps<Name>) => (
  <Setting {...setting}>
    {(control) => <Choices {...control} name={setting.name} label={t(label)} options={options} />}
  </Setting>
);
