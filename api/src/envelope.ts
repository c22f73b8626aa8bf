export interface ErrorEnvelope {
  error: { code: string; message: string; details?: object; request_id: string; doc_url: string };
}

/** The body of every error response. */
export function errorEnvelope(code: string, message: string, requestId: string, details?: object): ErrorEnvelope {
  const doc_url = `https://docs.pushizo.com/errors#${code}`;
  return { error: { code, message, ...(details && { details }), request_id: requestId, doc_url } };
}
