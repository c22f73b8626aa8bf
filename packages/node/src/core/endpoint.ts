/** What the contract says about one operation. */
export interface Endpoint {
  method: string;
  /** With `{name}` for each argument. */
  path: string;
  /** How the method's input travels. */
  input?: 'query' | 'json' | 'multipart';
  /** Where the app id travels when it is not in the path. */
  app?: 'optional' | 'required';
  /** The body's only field, whose value may be passed bare. */
  bare?: string;
  /** The fields of a multipart body that are files. */
  files?: string[];
  /** May be sent again, without a key, when the outcome is unknown. */
  safeToRepeat?: true;
  takesKey?: true;
  /** May answer with text, such as CSV, in place of JSON. */
  mayBeText?: true;
  /** Has a rate limit of its own, which refills in this time. */
  limitSeconds?: number;
}

/** The operation that a hand-written path calls, so that it is retried and paced as its typed method would be. */
export function findOperation(endpoints: Record<string, Endpoint>, method: string, path: string): string | undefined {
  const segments = path.replace(/\?.*/s, '').split('/');
  return Object.entries(endpoints).find(([, endpoint]) => {
    const template = endpoint.path.split('/');
    return (
      endpoint.method === method &&
      template.length === segments.length &&
      template.every((part, index) => part.startsWith('{') || part === segments[index])
    );
  })?.[0];
}
