/** An enum in a response: a known value, or one that the API gained after this release. */
export type Open<Known extends string> = Known | (string & {});

/** The content of a file. A string is the text itself, not a path. */
export type Upload = string | Uint8Array | ArrayBuffer | Blob | AsyncIterable<Uint8Array | string>;
