export interface Issue {
  path: string;
  message: string;
}

/** A request that the API would answer with an error. */
export class Refusal extends Error {
  readonly code: string;
  readonly details: object | undefined;

  constructor(code: string, message: string, details?: object) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function invalid(issues: Issue[]): Refusal {
  const message = issues.map((issue) => `${issue.path}: ${issue.message}`).join('; ');
  return new Refusal('HS_VALIDATION_ERROR', message, { issues });
}
