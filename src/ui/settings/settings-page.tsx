import { Anchor, Frame } from '../shared/frame';
import { Loaded } from '../shared/loaded';
import { useLive } from '../shared/use-live';
import { Alerts } from './alerts';
import { Attention } from './attention';
import { Data } from './data';
import { Locking } from './locking';
import { People } from './people';
import { Protection } from './protection';
import { Receivers } from './receivers';
import { Sites } from './sites';
import { Status } from './status';
import { WaysToUnlock } from './ways-to-unlock';

const CONTENTS = {
  protection: 'sectionProtection',
  sites: 'sectionSites',
  unlocking: 'sectionLocking',
  alerts: 'sectionAlerts',
  people: 'sectionPeople',
  data: 'sectionData',
  status: 'sectionStatus',
} as const;

export const SettingsPage = () => (
  <Frame page="settings" contents={CONTENTS}>
    <Loaded live={useLive('settings')}>
      {(settings) => (
        <>
          <Attention settings={settings} />
          <Anchor id="protection">
            <Protection settings={settings} />
          </Anchor>
          <Anchor id="sites">
            <Sites settings={settings} />
          </Anchor>
          <Anchor id="unlocking">
            <Locking settings={settings} />
            <WaysToUnlock />
          </Anchor>
          <Anchor id="alerts">
            <Alerts settings={settings} />
            <Receivers />
          </Anchor>
          <Anchor id="people">
            <People settings={settings} />
          </Anchor>
          <Anchor id="data">
            <Data settings={settings} />
          </Anchor>
          <Anchor id="status">
            <Status settings={settings} />
          </Anchor>
        </>
      )}
    </Loaded>
  </Frame>
);
