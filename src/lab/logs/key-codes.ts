/** The corpora name keys in three older ways. These tables turn each into a `KeyboardEvent.code` on a US layout. */

const UNIDENTIFIED = 'Unidentified';

type KeyRow = [code: string, virtualKeys: number[], ...names: string[]];

const sequence = (length: number, row: (index: number) => KeyRow): KeyRow[] =>
  Array.from({ length }, (_, index) => row(index));

const KEYS: KeyRow[] = [
  ...sequence(26, (index) => {
    const letter = String.fromCharCode(65 + index);
    return [`Key${letter}`, [65 + index], letter];
  }),
  ...sequence(10, (digit) => [`Digit${digit}`, [48 + digit], `${digit}`, ')!@#$%^&*('[digit]]),
  ...sequence(10, (digit) => [`Numpad${digit}`, [96 + digit], `Num${digit}`]),
  ...sequence(24, (index) => [`F${index + 1}`, [112 + index]]),
  ['Space', [32], ' '],
  ['Backspace', [8]],
  ['Tab', [9]],
  ['Enter', [13], 'Return'],
  ['Escape', [27]],
  ['CapsLock', [20]],
  ['ShiftLeft', [16, 160], 'Shift', 'LShift'],
  ['ShiftRight', [161], 'RShift'],
  ['ControlLeft', [17, 162], 'Control', 'LCtrl'],
  ['ControlRight', [163], 'RCtrl'],
  ['AltLeft', [18, 164], 'Alt', 'LAlt'],
  ['AltRight', [165, 225], 'AltGraph', 'RAlt'],
  ['MetaLeft', [91, 224], 'Meta', 'OS', 'LWin'],
  ['MetaRight', [92], 'RWin'],
  ['ContextMenu', [93], 'Apps'],
  ['PageUp', [33]],
  ['PageDown', [34]],
  ['End', [35]],
  ['Home', [36]],
  ['ArrowLeft', [37], 'Left'],
  ['ArrowUp', [38], 'Up'],
  ['ArrowRight', [39], 'Right'],
  ['ArrowDown', [40], 'Down'],
  ['Insert', [45]],
  ['Delete', [46]],
  ['NumLock', [144]],
  ['NumpadMultiply', [106], 'Num*'],
  ['NumpadAdd', [107], 'Num+'],
  ['NumpadSubtract', [109], 'Num-'],
  ['NumpadDecimal', [110], 'Num.'],
  ['NumpadDivide', [111], 'Num/'],
  // Firefox has its own numbers for the first three.
  ['Semicolon', [186, 59], ';', ':'],
  ['Equal', [187, 61], '=', '+'],
  ['Minus', [189, 173], '-', '_'],
  ['Comma', [188], ',', '<'],
  ['Period', [190], '.', '>'],
  ['Slash', [191], '/', '?'],
  ['Backquote', [192], '`', '~'],
  ['BracketLeft', [219], '[', '{'],
  ['Backslash', [220], '\\', '\\\\', '|'],
  ['BracketRight', [221], ']', '}'],
  ['Quote', [222], "'", '"'],
  ['IntlBackslash', [226]],
];

const BY_VIRTUAL_KEY = new Map(KEYS.flatMap(([code, numbers]) => numbers.map((number) => [number, code])));

const BY_NAME = new Map(
  KEYS.flatMap(([code, , ...names]) => [code, ...names].map((name) => [name.toLowerCase(), code])),
);

/** For a Windows virtual key, which is also the browsers' legacy `keyCode`. */
export const codeOfVirtualKey = (virtualKey: number): string =>
  BY_VIRTUAL_KEY.get(virtualKey) ?? UNIDENTIFIED;

/** For a character or a key's name, in either case. The corpora escape the double quote in several ways. */
export const codeOfKeyName = (name: string): string =>
  BY_NAME.get(name.toLowerCase()) ?? (name.includes('"') ? 'Quote' : UNIDENTIFIED);

const BY_LOWER_CASE = new Map(KEYS.map(([code]) => [code.toLowerCase(), code]));

/** Restores the letter case of a code that a spreadsheet has changed. */
export const inUsualCase = (code: string): string => BY_LOWER_CASE.get(code.toLowerCase()) ?? code;
