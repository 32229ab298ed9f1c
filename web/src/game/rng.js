// Random numbers keyed on a seed and a counter: the twin of twofold/rules/rng.py.

const GOLDEN_GAMMA = 0x9e3779b97f4a7c15n;
const FIRST_MULTIPLIER = 0xbf58476d1ce4e5b9n;
const SECOND_MULTIPLIER = 0x94d049bb133111ebn;

/** SplitMix64's mixer, on the low 64 bits of `word`. @param {bigint} word */
function mix(word) {
  word = BigInt.asUintN(64, word);
  word = BigInt.asUintN(64, (word ^ (word >> 30n)) * FIRST_MULTIPLIER);
  word = BigInt.asUintN(64, (word ^ (word >> 27n)) * SECOND_MULTIPLIER);
  return word ^ (word >> 31n);
}

/**
 * The 64 random bits at place `counter` of the stream that `seed` names, in two halves.
 * @param {number} seed
 * @param {number} counter
 */
export function draw(seed, counter) {
  const stream = mix(BigInt(seed) + GOLDEN_GAMMA);
  const bits = mix(stream + BigInt(counter + 1) * GOLDEN_GAMMA);
  return { high: Number(bits >> 32n), low: Number(BigInt.asUintN(32, bits)) };
}

export function freshSeed() {
  return crypto.getRandomValues(new Uint8Array(6)).reduce((seed, byte) => seed * 256 + byte, 0);
}
