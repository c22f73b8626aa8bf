// Each SDK on its default settings. Plain JavaScript, so that a cold start measures no TypeScript loader.
/** @typedef {{ post(): Promise<unknown>, page(): Promise<unknown> }} Client */
/** @typedef {(name: string) => Promise<any>} Load */

const text = 'Your order has shipped';
const data = { order_id: '1001' };
export const message = { target: { include_external_ids: ['user_42'] }, contents: { en: text }, data };

/** @type {Record<string, (url: string, load: Load) => Promise<Client>>} */
export const contenders = {
  async pushizo(baseUrl, load) {
    const { Pushizo } = await load('@pushizo/node');
    const hs = new Pushizo({ apiKey: 'hs_test_bench', appId: 'app_1', baseUrl });
    return { post: () => hs.notifications.create(message), page: () => hs.users.list({ limit: 200 }) };
  },

  async stripe(url, load) {
    const { default: Stripe } = await load('stripe');
    const { hostname: host, port } = new URL(url);
    const stripe = new Stripe('sk_test_bench', { host, port, protocol: 'http' });
    return {
      post: () => stripe.customers.create({ name: 'user_42', description: text, metadata: data }),
      page: () => stripe.customers.list({ limit: 200 }),
    };
  },

  async openai(baseURL, load) {
    const { default: OpenAI } = await load('openai');
    const openai = new OpenAI({ apiKey: 'bench', baseURL });
    return {
      post: () => openai.completions.create({ model: 'user_42', prompt: text, metadata: data }),
      page: () => openai.files.list({ limit: 200 }),
    };
  },

  async knock(baseURL, load) {
    const { default: Knock } = await load('@knocklabs/node');
    const knock = new Knock({ apiKey: 'bench', baseURL });
    return {
      post: () => knock.workflows.trigger('shipped', { recipients: ['user_42'], data: { text, ...data } }),
      page: () => knock.users.list({ page_size: 200 }),
    };
  },

  async onesignal(url, load) {
    const sdk = await load('@onesignal/node-onesignal');
    const baseServer = new sdk.ServerConfiguration(url, {});
    const api = new sdk.DefaultApi(sdk.createConfiguration({ restApiKey: 'bench', baseServer }));
    const notification = {
      app_id: 'app_1',
      include_aliases: { external_id: ['user_42'] },
      contents: { en: text },
      data,
    };
    return { post: () => api.createNotification(notification), page: () => api.getNotifications('app_1', 200) };
  },

  /** Bare `Pool.dispatch`, with JSON each way and nothing else. */
  async floor(url, load) {
    const { default: Pool } = await load('undici/lib/dispatcher/pool.js');
    const pool = new Pool(url, { connections: 64 });
    const headers = { authorization: 'Bearer bench', 'content-type': 'application/json' };
    /** @type {(method: string, body?: string) => Promise<unknown>} */
    const send = (method, body) =>
      new Promise((resolve, onError) => {
        /** @type {Buffer[]} */
        const chunks = [];
        pool.dispatch(
          { method, path: '/', headers, body },
          {
            onConnect() {},
            onHeaders: () => true,
            onData: (/** @type {Buffer} */ chunk) => chunks.push(chunk),
            onComplete: () => resolve(JSON.parse(Buffer.concat(chunks).toString())),
            onError,
          },
        );
      });
    return { post: () => send('POST', JSON.stringify(message)), page: () => send('GET') };
  },
};
