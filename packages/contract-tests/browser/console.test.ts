// The console and the API explorer in Chromium. With SCREENSHOTS set to a folder, each view is saved there.
import { execFileSync } from 'node:child_process';
import { Pushizo } from '@pushizo/node';
import { startServer } from '@pushizo/server';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const args = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
const browser = await chromium.launch({ executablePath, args });
afterAll(() => browser.close());

/** A page that fails the test if it throws, or tries to reach anything but the sandbox. */
async function open(options) {
  const server = await startServer(options);
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 } });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  await page.route(
    (url) => url.origin !== server.url,
    (route) => route.abort(faults.push(route.request().url()) && undefined),
  );
  onTestFinished(async () => {
    await page.close();
    await server.close();
    expect(faults).toEqual([]);
  });
  const hs = new Pushizo({ baseUrl: server.url, apiKey: server.apiKey, appId: server.appId });
  const send = (channels, content) =>
    hs.notifications.create({ target: { include_external_ids: ['user_42'], channels }, ...content });
  const shoot = (name) =>
    process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  return { server, page, hs, send, shoot, link: `${server.url}/console#key=${server.apiKey}` };
}

test("the sandbox's link signs in, and the outbox fills live", async () => {
  const { page, send, shoot, link } = await open();
  await page.goto(link);
  await page.getByText('Nothing has been sent yet').waitFor();
  expect(page.url()).not.toContain('hs_live');
  await send(['email'], {
    email_subject: 'Your receipt for order 1001',
    email_body: '<h2>Thank you</h2><p>You are on the {{ user.tags.plan }} plan.</p>',
  });
  await page.frameLocator('iframe').getByText('You are on the pro plan.').waitFor();
  await shoot('email');
  await send(['sms'], { contents: { en: 'Your code is 482913.' } });
  await expect(page.locator('.bubble').textContent()).resolves.toBe('Your code is 482913.');
  await shoot('sms');
  await send(['android_push', 'web_push'], {
    headings: { en: 'Your order is on its way' },
    contents: { en: 'It arrives tomorrow.' },
  });
  await send(['ios_push'], {
    headings: { tr: 'Siparişiniz yola çıktı' },
    contents: { tr: 'Takip bağlantısı içeride' },
    url: 'https://example.com/orders/1001',
    buttons: [{ id: 'track', text: 'Takip et' }],
  });
  await page.locator('.push[lang=tr]').getByText('Siparişiniz yola çıktı').waitFor();
  await shoot('console');
});

test("a message's text and HTML never run, and load nothing", async () => {
  const { page, send, link } = await open();
  const markup =
    '<img src="https://example.com/a.png" onerror="top.document.title=1"><script>top.document.title=1</script>marker';
  await page.goto(link);
  await send(['email'], { email_subject: markup, email_body: markup });
  await page.frameLocator('iframe').getByText('marker').waitFor();
  await send(['web_push'], {
    headings: { en: markup },
    contents: { en: markup },
    big_picture: 'https://example.com/b.png',
  });
  await page.locator('.push p').getByText(markup).waitFor();
  expect(await page.title()).toBe('Pushizo console');
});

test('logs are searched by request id, usage is shown, and keys are managed', async () => {
  const { server, page, hs, send, shoot } = await open({ plan: 'starter' });
  page.on('dialog', (dialog) => dialog.accept());
  for (const _ of [1, 2]) await send(['sms'], { contents: { en: 'Hi' }, idempotency_key: 'k' });
  const { requestId } = await hs.notifications.get('msg_none').catch((error) => error);

  await page.goto(`${server.url}/console`);
  for (const key of ['hs_live_wrong', server.apiKey]) {
    await page.getByLabel('Admin API key').fill(key);
    await page.getByRole('button', { name: 'Sign in' }).click();
    if (key !== server.apiKey) await page.getByText('The API key is unknown').waitFor();
  }
  await page.getByRole('link', { name: 'Logs' }).click();
  await page.getByText('replay').waitFor();
  await shoot('logs');
  await page.getByLabel('Request id').fill(requestId);
  await expect
    .poll(() => page.locator('tbody tr').allTextContents(), { timeout: 20_000 })
    .toEqual([expect.stringContaining('HS_NOT_FOUND')]);

  await page.getByRole('link', { name: 'Usage' }).click();
  await page.getByText('1 of 1,000,000').waitFor();
  await shoot('usage');

  const works = (apiKey) =>
    new Pushizo({ baseUrl: server.url, apiKey, appId: server.appId }).users.list().then(
      () => true,
      () => false,
    );
  await page.getByRole('link', { name: 'API keys' }).click();
  await page.getByLabel('Name').fill('Order service');
  await page.getByLabel('users:read').check();
  await page.getByRole('button', { name: 'Create' }).click();
  const first = await page.locator('.secret code').textContent();
  await page.getByRole('button', { name: 'Rotate' }).click();
  const second = await page.locator('.secret code', { hasNotText: first }).textContent();
  await shoot('keys');
  expect([await works(first), await works(second)]).toEqual([false, true]);
  await page.getByRole('button', { name: 'Revoke' }).click();
  await page.getByText('revoked').waitFor();
  expect(await works(second)).toBe(false);
});

test('the API explorer works offline', async () => {
  const { server, page, shoot } = await open();
  await page.goto(`${server.url}/docs#tag/notifications/POST/v1/notifications`);
  await page.getByRole('button', { name: /Test Request.*post \/v1\/notifications\)/i }).waitFor({ timeout: 50_000 });
  expect(await page.title()).toContain('Pushizo');
  await shoot('docs');
});
