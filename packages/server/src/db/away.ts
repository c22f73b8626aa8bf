/**
 * The database could not be reached, or did not answer in time. Nothing is known of a commit that was under way.
 * It is no `ApiError`, which background work would take for a lasting refusal.
 */
export class DatabaseAway extends Error {
  constructor(cause: unknown) {
    // A connection that fails at every address of a name has a code, but no message.
    const { message, code } = cause as NodeJS.ErrnoException;
    super(message || code, { cause });
  }
}
