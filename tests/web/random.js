/** A seeded generator for tests. It returns a function that picks one of a list's entries. */
export function pickerOf(seed) {
  let state = seed * 7919;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[Math.floor((state / 2147483647) * choices.length)];
  };
}
