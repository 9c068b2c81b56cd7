// The draws of data/simulated.py, made again here so that none has to be sent: numpy's
// `RandomState([seed, stream]).standard_normal`, a Mersenne Twister under the polar method.

const WORDS = 624;

/** Numbers from 0 to 1. @param {number[]} key */
function twister(key) {
  const state = new Uint32Array(WORDS);
  /** @param {number} i @param {number} factor */
  const stirred = (i, factor) => Math.imul(state[i - 1] ^ (state[i - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let i = 1; i < WORDS; i++) state[i] = stirred(i, 1812433253) + i;
  for (let step = 0; step < 2 * WORDS - 1; step++) {
    const [i, j] = [1 + (step % (WORDS - 1)), step % key.length];
    if (step < WORDS) state[i] = (state[i] ^ stirred(i, 1664525)) + key[j] + j;
    else state[i] = (state[i] ^ stirred(i, 1566083941)) - i;
    if (i === WORDS - 1) state[0] = state[i];
  }
  state[0] = 0x80000000;

  let at = 0;
  function word() {
    const next = (at + 1) % WORDS;
    const joined = (state[at] & 0x80000000) | (state[next] & 0x7fffffff);
    let bits = state[(at + 397) % WORDS] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    state[at] = bits;
    at = next;
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return bits ^ (bits >>> 18);
  }
  return () => ((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53;
}

/** @param {() => number} uniform @param {number} count Even. */
function normals(uniform, count) {
  const drawn = new Float64Array(count);
  for (let i = 0; i < count; ) {
    const x = 2 * uniform() - 1;
    const y = 2 * uniform() - 1;
    const square = x * x + y * y;
    if (square >= 1 || square === 0) continue;
    const factor = Math.sqrt((-2 * Math.log(square)) / square);
    drawn[i++] = factor * y;
    drawn[i++] = factor * x;
  }
  return drawn;
}

/** @param {Float64Array} all @param {Float64Array} more Both ascending. */
function merged(all, more) {
  const both = new Float64Array(all.length + more.length);
  for (let i = 0, j = 0; i + j < both.length; ) {
    both[i + j] = j === more.length || (i < all.length && all[i] < more[j]) ? all[i++] : more[j++];
  }
  return both;
}

/** @param {Float64Array} all @param {Float64Array} some Both ascending. */
function without(all, some) {
  const rest = new Float64Array(all.length - some.length);
  for (let i = 0, j = 0; i < all.length; i++) {
    if (j < some.length && all[i] === some[j]) j++;
    else rest[i - j] = all[i];
  }
  return rest;
}

/**
 * Gives the first so many draws, ascending. Only those that come or go are sorted, since a million
 * would take many frames.
 * @param {number} seed @param {number} stream
 */
export function drawsOf(seed, stream) {
  const uniform = twister([seed, stream]);
  let drawn = new Float64Array();
  let sorted = new Float64Array();
  return (/** @type {number} */ count) => {
    if (count > drawn.length) {
      const earlier = drawn;
      drawn = new Float64Array(count + (count % 2));
      drawn.set(earlier);
      drawn.set(normals(uniform, drawn.length - earlier.length), earlier.length);
    }
    if (count > sorted.length) sorted = merged(sorted, drawn.slice(sorted.length, count).sort());
    else if (2 * count < sorted.length) sorted = drawn.slice(0, count).sort();
    else if (count < sorted.length) {
      sorted = without(sorted, drawn.slice(count, sorted.length).sort());
    }
    return sorted;
  };
}
