// Small helpers for numbers and sentences.

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Diagonals make costs with endless decimals. @param {number} cost */
export const rounded = (cost, decimals = 2) => String(Number(cost.toFixed(decimals)));

/** Joins those of `parts` that are text. @param {unknown[]} parts */
export const sentences = (...parts) => parts.filter((part) => part && typeof part === "string").join(" ");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
