import browser from 'webextension-polyfill';
import { type TextKey, t } from '../../i18n/text';
import type { PolicyProblem } from '../../settings/policy';
import { AccessNotices } from '../actions/access';
import { Card } from '../shared/card';
import { Notice } from '../shared/notice';
import type { SectionProps } from './setting-controls';

const INSTEAD: Record<PolicyProblem['instead'], TextKey> = {
  'last-good': 'insteadLastGood',
  'valid-items': 'insteadValidItems',
  nothing: 'insteadNothing',
};

const Problems = ({ problems }: { problems: PolicyProblem[] }) => (
  <Notice tone="warning" title={t('policyProblems')}>
    <ul class="problems stack tight">
      {problems.map(({ setting, problem, instead }) => (
        <li key={setting + problem}>
          <code>{setting}</code> {problem}. <span class="muted">{t(INSTEAD[instead])}</span>
        </li>
      ))}
    </ul>
  </Notice>
);

export function Status({ settings: { managed, enforced, problems, values } }: SectionProps) {
  const facts: [TextKey, string][] = [
    ['version', browser.runtime.getManifest().version],
    ['policyState', t(managed ? 'policyApplied' : 'policyNone')],
    ['policyEnforces', enforced.join(', ')],
    ['deviceLabel', values.label],
    ['helpContact', values.helpContact],
  ];
  return (
    <Card title={t('sectionStatus')}>
      {problems.length > 0 && <Problems problems={problems} />}
      <AccessNotices managed={managed} />
      <dl class="particulars">
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <dt class="muted">{t(label)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </Card>
  );
}
