// Unbiased random numbers. Unlike the rest of crypto, getRandomValues is available on plain HTTP.

const WORDS = 2 ** 32;

// An integer from 0 to `count` - 1. Rejection sampling avoids modulo bias.
export function randomBelow(count) {
  const fair = WORDS - (WORDS % count);
  for (;;) {
    const [word] = crypto.getRandomValues(new Uint32Array(1));
    if (word < fair) return word % count;
  }
}

export function shuffled(things) {
  const left = [...things];
  return things.map(() => left.splice(randomBelow(left.length), 1)[0]);
}
