import { t } from '../../i18n/text';
import { FaultNotice } from '../actions/faults';
import { CompanyNotice } from '../shared/company-notice';
import { Notice } from '../shared/notice';
import { PAGES } from '../shared/paths';
import { useLive } from '../shared/use-live';
import { titleOf } from '../shared/verdict';
import type { SectionProps } from './setting-controls';

/** Whatever the user should know before any setting. */
export function Attention({ settings: { managed, values, problems } }: SectionProps) {
  const { value: status } = useLive('status');
  return (
    <>
      {(status?.state === 'needs-consent' || status?.state === 'declined') && (
        <Notice tone="warning" title={titleOf(status.state)}>
          <a href={PAGES.welcome}>{t('setUpStillYou')}</a>
        </Notice>
      )}
      {status?.faults.map((fault) => (
        <FaultNotice key={fault} fault={fault} />
      ))}
      {managed && <CompanyNotice values={values} />}
      {problems.length > 0 && (
        <Notice tone="warning">
          <a href="#status">{t('seePolicyProblems')}</a>
        </Notice>
      )}
    </>
  );
}
