import type { Page } from 'puppeteer-core';
import { askFrom } from '../../../src/driver/ask';
import { FIRST_PERSON } from '../../../src/engine/monitor/types';
import { type SimulatedTypist, simulateTyping } from '../../../src/engine/simulation/simulated-typist';

const KEYS = 1400;

/** What the page sends for a whole enrolment, which would take minutes to type into Firefox. */
export async function sendEnrolment(page: Page, typist: SimulatedTypist): Promise<void> {
  const typing = simulateTyping(typist, KEYS);
  const start = Date.now() - typing[typing.length - 1].down - 10_000;
  const keys = typing.map(({ code, down, up }) => ({
    code,
    down: Math.round(start + down),
    up: up === null ? null : Math.round(start + up),
  }));
  await askFrom(page, 'enrolKeys', { keys });
}

export async function enrolAtOnce(
  page: Page,
  typist: SimulatedTypist,
  personId = FIRST_PERSON,
): Promise<void> {
  await askFrom(page, 'startEnrolment', { personId });
  await sendEnrolment(page, typist);
  await askFrom(page, 'finishEnrolment');
}

export async function setUpAtOnce(page: Page, password: string): Promise<void> {
  await askFrom(page, 'giveConsent');
  await askFrom(page, 'setPassword', { password });
}
