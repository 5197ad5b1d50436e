/** Where each page lies, from the extension's root. */
export const PAGES = {
  welcome: '/src/ui/welcome/index.html',
  popup: '/src/ui/popup/index.html',
  insights: '/src/ui/insights/index.html',
  settings: '/src/ui/settings/index.html',
};

/** The lock page, opened only for the user to confirm who they are. */
export const CONFIRM_PATH = '/src/ui/lock/index.html#confirm';

/** The welcome page, opened only to learn one person's typing. */
export const enrolmentPath = (personId: string): string =>
  `${PAGES.welcome}?${new URLSearchParams({ person: personId })}`;
