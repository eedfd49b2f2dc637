// A name without case, accents, spaces or punctuation, for matching what is typed.
export const plain = (name) => name.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
