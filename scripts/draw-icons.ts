// Redraws public/icons/*.png from icon.svg: `npx tsx scripts/draw-icons.ts`.
import { readFileSync } from 'node:fs';
import { Session } from '../src/driver/session';

const SIZES = [16, 32, 48, 128];

const session = await Session.start('chrome', { extension: null });
try {
  const page = await session.browser.newPage();
  await page.setContent(`<body style="margin: 0">${readFileSync('public/icons/icon.svg', 'utf8')}`);
  for (const size of SIZES) {
    await page.setViewport({ width: size, height: size });
    await page.screenshot({ path: `public/icons/${size}.png`, omitBackground: true });
  }
} finally {
  await session.close();
}
