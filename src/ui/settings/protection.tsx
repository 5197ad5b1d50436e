import { MEASURED, type MeasuredFigures } from '../../engine/monitor/measured';
import { SENSITIVITIES, type Sensitivity } from '../../engine/monitor/types';
import { type TextKey, t } from '../../i18n/text';
import { changeResponse, responseOptions } from '../actions/response';
import { Card } from '../shared/card';
import { formatNumber } from '../shared/format';
import { type SectionProps, SettingChoices } from './setting-controls';

const SENSITIVITY_TEXT: Record<Sensitivity, [label: TextKey, hint: TextKey]> = {
  relaxed: ['sensitivityRelaxed', 'sensitivityRelaxedHint'],
  balanced: ['sensitivityBalanced', 'sensitivityBalancedHint'],
  strict: ['sensitivityStrict', 'sensitivityStrictHint'],
};

const CORPORA = MEASURED.balanced.map(({ corpus }) => corpus).join(', ');

function span(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) =>
    value === Infinity ? t('beyondMeasure') : formatNumber(value),
  );
  return least === most ? least : t('fromTo', least, most);
}

const Figures = ({ measured }: { measured: readonly MeasuredFigures[] }) => (
  <span class="measured">
    {t(
      'measuredFigures',
      span(measured.map(({ medianKeysToLock }) => medianKeysToLock ?? Infinity)),
      span(measured.map(({ falseLocksPer100k }) => falseLocksPer100k)),
    )}
  </span>
);

export const Protection = ({ settings }: SectionProps) => (
  <Card title={t('sectionProtection')}>
    <SettingChoices
      settings={settings}
      name="response"
      label="responseTitle"
      options={responseOptions()}
      save={changeResponse}
    />
    <SettingChoices
      settings={settings}
      name="sensitivity"
      label="sensitivity"
      options={SENSITIVITIES.map((value) => {
        const [label, hint] = SENSITIVITY_TEXT[value];
        return {
          value,
          label: t(label),
          hint: [t(hint), <Figures key={value} measured={MEASURED[value]} />],
        };
      })}
    />
    <p class="hint">{t('measuredOn', CORPORA)}</p>
    <details>
      <summary>{t('methodSummary')}</summary>
      <SettingChoices
        settings={settings}
        name="method"
        label="method"
        options={[
          { value: 'learned', label: t('methodLearned'), hint: t('methodLearnedHint') },
          { value: 'umphress-williams', label: t('methodPaper'), hint: t('methodPaperHint') },
        ]}
      />
    </details>
  </Card>
);
