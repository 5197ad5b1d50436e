import { t } from '../../i18n/text';
import { mount } from '../shared/mount';
import { LockPage } from './lock-page';
import './lock.css';

mount(<LockPage />, t('lockTitle'));
