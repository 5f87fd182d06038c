// Asks the service until it answers, while it is away, overloaded or silent.

const RETRY_MS = 2000;
/** Twice the time that the service gives a search by default. It doubles, in case it was given more. */
const FIRST_TIMEOUT_MS = 10_000;

/** @typedef {{key: string, kind: string}} FoundSymbol */
/**
 * @typedef {object} Problem
 * @property {string} title
 * @property {string} detail
 * @property {string} [code]
 * @property {string} [field]
 * @property {[row: number, col: number]} [cell]
 * @property {FoundSymbol[]} [symbols]
 */

/** A refusal by the service, or its absence. */
export class ServiceError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
    /** Whether the same request may succeed later. */
    this.temporary = [undefined, "overloaded", "rate_limited"].includes(problem.code);
  }
}

/** For `catch`: gives a lasting refusal as a value, and throws anything else on. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof ServiceError && !error.temporary) return error;
  throw error;
}

const SILENT = new ServiceError({ title: "The service is silent", detail: "The service has not answered in time." });

/** Rejects if `signal` has aborted by then. @param {number} ms @param {AbortSignal} signal */
export async function sleep(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}

/**
 * Rejects when the service refuses for good, or when `signal` aborts.
 * @template T
 * @param {(attempt: AbortSignal) => Promise<T>} ask
 * @param {AbortSignal} signal
 * @param {(error: ServiceError) => void} onSetback Called before each pause.
 * @returns {Promise<T>}
 */
export async function persist(ask, signal, onSetback) {
  let timeoutMs = FIRST_TIMEOUT_MS;
  for (;;) {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const answer = await ask(AbortSignal.any([signal, timeout]));
      signal.throwIfAborted();
      return answer;
    } catch (error) {
      if (signal.aborted || !(error instanceof ServiceError && error.temporary)) throw error;
      if (timeout.aborted) timeoutMs *= 2;
      onSetback(timeout.aborted ? SILENT : error);
    }
    await sleep(RETRY_MS, signal);
  }
}
