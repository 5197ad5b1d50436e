import { useState } from 'preact/hooks';

interface Action {
  /** Resolves to whether the task succeeded. A failure ends up in `error`. */
  run(task: () => unknown): Promise<boolean>;
  busy: boolean;
  error?: Error;
}

/** Tracks something that the user started, so that a page can show that it is under way or why it failed. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false });

  async function run(task: () => unknown): Promise<boolean> {
    setState({ busy: true });
    try {
      await task();
      setState({ busy: false });
      return true;
    } catch (error) {
      setState({ busy: false, error: error as Error });
      return false;
    }
  }

  return { ...state, run };
}
