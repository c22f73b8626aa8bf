import { flatDocument } from '@pushizo/openapi';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createApp } from '../src/resources/apps/create.ts';
import { checkContent } from '../src/resources/templates/check.ts';
import { prepareToRender, render } from '../src/resources/templates/render.ts';
import { measureSms } from '../src/resources/templates/sms.ts';
import { sendingServer, to } from './sending-support.ts';

async function rendered(content, tags = {}, channel = 'email') {
  await prepareToRender(content);
  return render(content, { channel, language: undefined, user: { tags }, appName: 'App' });
}
const mjml = (text) =>
  `<mjml><mj-body><mj-section><mj-column><mj-text>${text}</mj-text></mj-column></mj-section></mj-body></mjml>`;

test('a template has versions, is previewed, sent, counted, copied and deleted', async () => {
  const server = await sendingServer();
  const content = {
    headings: { en: 'Order' },
    contents: { tr: 'No {{ custom_data.n }}', en: 'Nr {{ custom_data.n }} {{ plan }}' },
  };
  const { id } = await server.call('templates.create', { body: { name: 'Shipped', content } });
  const call = (name, body) => server.call(`templates.${name}`, { path: { template_id: id }, body });
  const same = { contents: content.contents, headings: content.headings };
  expect((await call('update', { name: 'On its way', content: same })).current_version).toBe(1);

  const [entry] = await server.deliver({
    template_id: id,
    contents: undefined,
    headings: { en: 'Mine' },
    custom_data: { n: 7 },
  });
  expect(entry).toMatchObject({ title: 'Mine', body: 'Nr 7 pro' });
  expect(await call('stats')).toMatchObject({ messages: 1, targeted: 1, sent: 1, open_rate: 0 });

  await call('update', { content: { contents: { en: 'Two' } } });
  expect((await call('versions')).data.map(({ version }) => version)).toEqual([2, 1]);
  expect(await call('render', { language: 'de' })).toMatchObject({
    body: 'Two',
    language: 'en',
    warnings: [expect.stringContaining('de')],
  });
  const old = await call('render', { version: 1, channel: 'sms', language: 'tr-TR', custom_data: { n: 'ş' } });
  expect(old).toMatchObject({ body: 'No ş', sms: { encoding: 'gsm7_tr', segments: 1 } });
  expect((await server.refusal('templates.render', { path: { template_id: id }, body: { version: 9 } })).status).toBe(
    404,
  );

  const sibling = await createApp(await server.scope(), {
    name: 'Two',
    slug: 'two',
    default_language: 'en',
    timezone: 'UTC',
    platform_flags: {},
  });
  const body = { target_app_id: sibling.id };
  const copy = await call('copyToApp', body);
  expect(copy).toMatchObject({ app_id: sibling.id, current_version: 1, content: (await call('get')).content });
  const key = await server.newKey();
  expect((await server.refusal('templates.copyToApp', { path: { template_id: id }, body, key })).status).toBe(404);
  expect((await server.refuseSend({ template_id: copy.id })).status).toBe(404);

  expect((await server.call('templates.list', { query: { q: 'ITS' } })).data.map((one) => one.id)).toEqual([id]);
  await call('delete');
  expect((await server.call('templates.list')).data).toEqual([]);
});

test('every field of a content reaches the outbox', async () => {
  const server = await sendingServer();
  const fixed = {
    ios_badge_type: 'SetTo',
    ios_interruption_level: 'passive',
    android_visibility: -1,
    android_accent_color: 'ff00aa',
    ios_badge_count: 4711,
    ios_relevance_score: 0.125,
    email_from_address: 'from@example.com',
    email_reply_to_address: 'reply@example.com',
    sms_from: 'Shop',
  };
  const elsewhere = ['custom_data', 'email_mjml', 'add_to_inbox', 'inbox_ttl'];
  const { schemas } = flatDocument.components;
  const content = {};
  const marks = [];
  for (const [name, declared] of Object.entries(schemas.Content.properties)) {
    if (elsewhere.includes(name)) continue;
    const { type, pattern, items } = declared.$ref ? schemas[declared.$ref.split('/').at(-1)] : declared;
    const mark = `x_${name}`;
    const link = `https://example.com/${mark}`;
    const samples = {
      boolean: true,
      object: { en: link },
      array: [items?.$ref ? { id: 'b', text: mark } : link],
      string: pattern?.includes('://') ? link : mark,
    };
    content[name] = fixed[name] ?? samples[type];
    marks.push(name in fixed || type === 'boolean' ? `"${name}":${JSON.stringify(content[name])}` : `${mark}"`);
  }
  const entries = await server.deliver({ ...content, target: to('user_42'), collapse_id: 'c', priority: 5, ttl: 60 });
  expect(marks.filter((mark) => !JSON.stringify(entries).includes(mark))).toEqual([]);
  const on = (channel) => entries.find((entry) => entry.channel === channel);
  expect(on('ios_push')).toMatchObject({ url: content.app_url, fields: { collapse_id: 'c', priority: 5, ttl: 60 } });
  expect([on('web_push').url, on('web_push').fields.ios_sound]).toEqual([content.url, undefined]);
});

test("the user's language beats the device's, and the first entry is the last resort", async () => {
  const server = await sendingServer();
  const on = (token, locale) => [{ channel: 'ios_push', token, device: { locale } }];
  await server.addUser('a', { properties: { language: 'de' }, subscriptions: on('a', 'tr-TR') });
  await server.addUser('b', { subscriptions: on('b', 'tr_TR') });
  await server.addUser('c');
  const entries = await server.deliver({
    target: to('a', 'b', 'c'),
    contents: { 'pt-BR': 'Oi', tr: 'Selam', de: 'Hallo' },
  });
  expect(Object.fromEntries(entries.map((one) => [one.to, one.body]))).toEqual({ a: 'Hallo', b: 'Selam', c: 'Oi' });
});

test('what cannot be parsed is refused, with its field', async () => {
  const server = await sendingServer();
  const cases = [
    [{ contents: { en: 'Hi', tr: '{% if x %}' } }, 'contents.tr', 'not closed'],
    [{ headings: { en: '{{ x | shout }}' } }, 'headings.en', 'shout'],
    [{ email_body: '{% include "package.json" %}' }, 'email_body', 'include'],
    [{ buttons: [{ id: 'a', text: 'A', url: 'https://example.com/{{ x' }] }, 'buttons.0.url', 'not closed'],
    [{ email_mjml: '<mjml><mj-body><mj-include path="./a.mjml"/></mj-body></mjml>' }, 'email_mjml', 'MJML'],
    [{ email_mjml: `<mjml><mj-body>${'<div>'.repeat(20_000)}` }, 'email_mjml', 'nested'],
  ];
  for (const [content, path, cause] of cases) {
    const issue = (prefix) => ({
      status: 400,
      details: { issues: [{ path: prefix + path, message: expect.stringContaining(cause) }] },
    });
    expect(await server.refuseSend(content)).toMatchObject(issue(''));
    expect(await server.refusal('templates.create', { body: { name: 'Bad', content } })).toMatchObject(
      issue('content.'),
    );
  }
  const [{ email }] = await server.deliver({
    target: { email_to: ['user_42@example.com'] },
    email_mjml: mjml('Hi {{ plan }}'),
  });
  expect([email.html.startsWith('<!doctype html>'), email.text]).toEqual([true, 'Hi pro']);
});

test.each([
  ['a long loop', '{% for a in (1..9000) %}{% for b in (1..9000) %}{% endfor %}{% endfor %}'],
  ['a huge range', '{{ (1..999999999) | size }}'],
  [
    'a text that doubles',
    '{% assign s = "x" %}{% for i in (1..40) %}{% capture s %}{{ s }}{{ s }}{% endcapture %}{% endfor %}',
  ],
  ['a long filter', '{{ (1..900000) | where_exp: "i", "i > 0" | size }}'],
  ['a long result', '{% for i in (1..2000) %}0123456789{% endfor %}'],
])('%s is stopped', async (_name, en) => {
  await expect(rendered({ contents: { en } })).rejects.toThrow(/^contents\.en: .*more than/);
});

test('Liquid sees only data, and too many tags are refused', async () => {
  expect(
    (await rendered({ contents: { en: '[{{ user.constructor }}{{ constructor.name }}{{ missing }}]' } })).body,
  ).toBe('[]');
  await expect(checkContent({ email_body: '{{a}}'.repeat(10_001) })).rejects.toThrow('at most 10000');
});

test("users' text stays text in HTML, in header lines and in links", async () => {
  const texts = fc.string({ unit: fc.constantFrom(...'<>&"\'\r\n a?#=/{}%ş') });
  await fc.assert(
    fc.asyncProperty(texts, async (x) => {
      const headers = { email_subject: '{{ x }}', email_preheader: '{{ x }}', email_from_name: '{{ x }}' };
      const email_body = '<p>{{ x }}|{{ x | escape }}|{% echo x %}</p>';
      const { email, fields, url } = await rendered(
        { ...headers, email_body, url: 'https://example.com/?q={{ x }}&r={{ x | url_encode }}' },
        { x },
      );
      expect(email.subject + email.preheader + fields.email_from_name).not.toMatch(/[\r\n]/);
      expect(email.html).toMatch(/^<p>([^<>"'|]*)\|\1\|\1<\/p>$/);
      expect([...new URL(url).searchParams]).toEqual([
        ['q', x],
        ['r', x],
      ]);
      const plain = (await rendered({ email_body: '{{ x }}' }, { x })).email;
      expect(plain.text).toBe(x);
      expect(plain.html.replaceAll('<br>', '')).not.toMatch(/[<>]/);
    }),
  );
  expect((await rendered({ email_mjml: mjml('{{ x }}') }, { x: '<b>' })).email.html).toContain('&lt;b&gt;');
  expect((await rendered({ email_body: '<p>{{ x | raw }}</p>' }, { x: '<br>' })).email.html).toBe('<p><br></p>');
});

test.each([
  ['a'.repeat(160), 'gsm7', 160, 1],
  ['a'.repeat(161), 'gsm7', 161, 2],
  ['€'.repeat(153), 'gsm7', 306, 3],
  [`${'a'.repeat(154)}ş`, 'gsm7_tr', 156, 2],
  ['😀'.repeat(35), 'ucs2', 70, 1],
  [`ş${'я'.repeat(70)}`, 'ucs2', 71, 2],
])('SMS size %#', (body, encoding, characters, segments) => {
  expect(measureSms(body)).toMatchObject({ encoding, characters, segments });
});

test('an SMS takes enough segments, and wastes at most one place in each', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'aaaa€ş😀'), minLength: 1, maxLength: 500, size: 'max' }),
      (body) => {
        const { characters, segments, per_segment } = measureSms(body);
        expect(segments * per_segment).toBeGreaterThanOrEqual(characters);
        expect((segments - 1) * (per_segment - 1)).toBeLessThan(characters);
      },
    ),
  );
});
