import { csvLines } from '../../bytes/csv';
import type { Person } from '../../watch/people';
import { download } from '../shared/download';
import { isoDay } from '../shared/format';
import { askVerified } from '../unlock/ask-verified';
import { describeEntry } from './describe-entry';

const COLUMNS = ['time', 'type', 'event', 'detail', 'that_was_me'];

/** Without it, Excel reads names in the wrong encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

export async function exportHistory(people: Person[]): Promise<void> {
  const rows = (await askVerified('exportHistory')).map((entry) => {
    const { title, detail } = describeEntry(entry, people);
    return [new Date(entry.at).toISOString(), entry.type, title, detail, entry.claimed ? 'yes' : ''];
  });
  const csv = [BYTE_ORDER_MARK, ...csvLines(COLUMNS, rows)].join('');
  download(`stillyou-history-${isoDay(Date.now())}.csv`, csv, 'text/csv');
}
