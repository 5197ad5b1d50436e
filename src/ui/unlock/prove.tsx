import { useState } from 'preact/hooks';
import { t } from '../../i18n/text';
import type { UnlockMethod } from '../../journal/events';
import { Button } from '../shared/button';
import { METHOD_VIEWS } from './methods/list';
import type { LockState } from './methods/props';

interface ProveProps {
  state: LockState;
  onProved(name: UnlockMethod): void;
  /** Offers only the password here, and calls this for any other method. */
  onOtherMethod?(): void;
}

/** One way to unlock, with the others offered beneath it. */
export function Prove({ state, onProved, onOtherMethod }: ProveProps) {
  const [chosen, choose] = useState<UnlockMethod>();
  const views = METHOD_VIEWS.filter(({ name }) => state.methods.includes(name));
  const shown = views.find(({ name }) => name === (onOtherMethod ? 'password' : (chosen ?? views[0].name)));
  const others = views.filter((view) => view !== shown);
  return (
    <>
      {shown && <shown.View state={state} onProved={() => onProved(shown.name)} />}
      {others.length > 0 && (
        <div class="row">
          {others.map(({ name, label }) => (
            <Button
              key={name}
              kind="quiet"
              data-method={name}
              onClick={onOtherMethod ?? (() => choose(name))}
            >
              {t(label)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
