import { useId, useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import type { JournalEntry } from '../../journal/events';
import type { Person } from '../../watch/people';
import { ClaimButton } from '../actions/claim-button';
import { ClaimOutcome, useClaim } from '../actions/use-claim';
import { Button } from '../shared/button';
import { Card } from '../shared/card';
import { FormDialog } from '../shared/form-dialog';
import { formatDateTime, formatNumber, formatUnit } from '../shared/format';
import { Emblem } from '../shared/icon';
import { Item } from '../shared/item';
import { Managed } from '../shared/managed';
import { ErrorNotice } from '../shared/notice';
import type { PageSettings } from '../shared/page-settings';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';
import { describeEntry } from './describe-entry';
import { exportHistory } from './export-history';

const SHOWN_AT_FIRST = 6;
const SHOWN_EACH_TIME = 50;

/** Alerts, locks and unlock attempts. */
const CLAIMABLE: JournalEntry['type'][] = [
  'low-confidence',
  'automated-typing',
  'locked',
  'unlocked',
  'unlock-failed',
  'phrase-mismatch',
];

function Entry({ entry, people }: { entry: JournalEntry; people: Person[] }) {
  const id = useId();
  const claim = useClaim(entry, people);
  const { title, detail, icon, tone } = describeEntry(entry, people);
  return (
    <li class="stack tight" data-entry={entry.type}>
      <Item
        id={id}
        emblem={<Emblem name={icon} tone={tone} />}
        label={title}
        hint={[formatDateTime(entry.at), detail].filter(Boolean).join(' · ')}
      >
        {entry.claimed && (
          <span class="tag" data-tone="good">
            {t('markedAsYou')}
          </span>
        )}
        {CLAIMABLE.includes(entry.type) && <ClaimButton claim={claim} kind="quiet" describedBy={id} />}
      </Item>
      <ClaimOutcome claim={claim} />
    </li>
  );
}

interface HistoryProps {
  entries: JournalEntry[];
  people: Person[];
  settings: PageSettings;
}

export function History({ entries, people, settings: { values } }: HistoryProps) {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const { run, error } = useAction();
  // A mark shows on the entry that it is about.
  const listed = entries.filter(({ type }) => type !== 'that-was-me' && type !== 'that-was-me-undone');

  return (
    <Card title={t('history')} description={t('historyDetail', formatUnit(values.retentionDays, 'day'))}>
      {listed.length === 0 && <p class="empty">{t('historyEmpty')}</p>}
      <ul class="list">
        {listed
          .slice(-limit)
          .reverse()
          .map((entry) => (
            <Entry key={entry.id} entry={entry} people={people} />
          ))}
      </ul>
      <div class="row">
        {listed.length > limit && (
          <Button data-action="show-more" onClick={() => setLimit(limit + SHOWN_EACH_TIME)}>
            {t('showEarlier', formatNumber(listed.length - limit))}
          </Button>
        )}
        <span class="grow" />
        {!values.allowExport && <Managed organisation={values.organisation} />}
        <Button
          icon="download"
          data-action="export-history"
          disabled={!values.allowExport}
          onClick={() => run(() => exportHistory(people))}
        >
          {t('exportCsv')}
        </Button>
        <FormDialog
          label={t('clearHistory')}
          title={t('clearHistoryTitle')}
          opener={{ 'data-action': 'clear-history' }}
          destructive
          onSubmit={() => askVerified('clearHistory')}
        >
          <p>{t('clearHistoryDetail')}</p>
        </FormDialog>
      </div>
      <ErrorNotice error={error} />
    </Card>
  );
}
