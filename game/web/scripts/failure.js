// Why storage last failed, kept for the game to ask. An exception must not pass through the game, which could not
// go on afterwards. See game/src/shell/browser/storage.rs.

export const Failure = { none: 0, full: 1, denied: 2, fetching: 3 };

let last = Failure.none;

/** @param {unknown} error */
export const failureOf = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError" ? Failure.full : Failure.denied;

/** @param {number} failure */
export function fail(failure) {
  last = failure;
}

export function takeFailure() {
  const taken = last;
  last = Failure.none;
  return taken;
}
