// The model's arithmetic, in AssemblyScript. `./build.sh build kernels` compiles it to kernels.wasm.
//
// Matrices lie row after row, and a row's width is a multiple of 8. Only IEEE operations are used, in a fixed order,
// so every host gets the same bits. There are no globals, so threads may work in separate parts of the memory.

/** The one entry. Each case is an Op of machine.go, with its arguments in order. */
export function run(op: u32, a: u32, b: u32, c: u32, d: u32, e: u32, f: u32, g: u32, h: u32, i: u32, j: u32): void {
  if (op === 0) memory.copy(a, b, c);
  else if (op === 1) widen(a, b, c, d);
  else if (op === 2) add(a, b, c);
  else if (op === 3) normalise(a, b, c, d, e);
  else if (op === 4) quantise(a, b, c, d, e);
  else if (op === 5) multiply(a, b, c, d, e, f, g);
  else if (op === 6) rescale(a, b, c, d, e, f);
  else if (op === 7) gelu(a, b);
  else if (op === 8) fix(a, b, c);
  else attend(a, b, c, d, e, f, g, h, i, j);
}

function widen(to: u32, from: u32, scale: u32, count: u32): void {
  for (let n: u32 = 0; n < count; n++) store<f32>(to + 4 * n, f32(load<i8>(from + n)) * load<f32>(scale));
}

function add(to: u32, from: u32, count: u32): void {
  for (let n: u32 = 0; n < 4 * count; n += 16) v128.store(to + n, f32x4.add(v128.load(to + n), v128.load(from + n)));
}

function normalise(row: u32, gain: u32, bias: u32, rows: u32, width: u32): void {
  const size: u32 = 4 * width;
  for (; rows > 0; rows--, row += size) {
    let sums = f32x4.splat(0);
    for (let n: u32 = 0; n < size; n += 16) sums = f32x4.add(sums, v128.load(row + n));
    const mean = f32x4.splat(total(sums) / f32(width));
    let squares = f32x4.splat(0);
    for (let n: u32 = 0; n < size; n += 16) {
      const centred = f32x4.sub(v128.load(row + n), mean);
      squares = mulAdd(centred, centred, squares);
    }
    const scale = f32x4.splat(1 / sqrt<f32>(total(squares) / f32(width) + 1e-7));
    for (let n: u32 = 0; n < size; n += 16) {
      const standard = f32x4.mul(f32x4.sub(v128.load(row + n), mean), scale);
      v128.store(row + n, mulAdd(standard, v128.load(gain + n), v128.load(bias + n)));
    }
  }
}

/** A row's largest value becomes 8191: 2,048 products of that and a byte still fit in 32 bits. */
function quantise(to: u32, scales: u32, row: u32, rows: u32, width: u32): void {
  for (; rows > 0; rows--, scales += 4) {
    const end = row + 4 * width;
    let most = f32x4.splat(1e-20);
    for (let at = row; at < end; at += 16) most = f32x4.pmax(most, f32x4.abs(v128.load(at)));
    store<f32>(scales, largest(most) / 8191);
    const scale = f32x4.splat(8191 / largest(most));
    for (; row < end; row += 32, to += 16) {
      const low = nearestWhole(f32x4.mul(v128.load(row), scale));
      const high = nearestWhole(f32x4.mul(v128.load(row, 16), scale));
      v128.store(to, i16x8.narrow_i32x4_s(low, high));
    }
  }
}

/** Works on two rows and four outputs at once, whose weights are first widened into the panel. */
function multiply(sums: u32, input: u32, weights: u32, rows: u32, width: u32, outputs: u32, panel: u32): void {
  const panelEnd = panel + 8 * width;
  for (let output: u32 = 0; output < outputs; output += 4, weights += 4 * width) {
    for (let to = panel, from = weights; to < panelEnd; to += 64, from += 8) {
      v128.store(to, v128.load8x8_s(from));
      v128.store(to, v128.load8x8_s(from + width), 16);
      v128.store(to, v128.load8x8_s(from + 2 * width), 32);
      v128.store(to, v128.load8x8_s(from + 3 * width), 48);
    }
    for (let row: u32 = 0; row < rows; row += 2) {
      let a0 = i32x4.splat(0), a1 = a0, a2 = a0, a3 = a0, b0 = a0, b1 = a0, b2 = a0, b3 = a0;
      let first = input + 2 * width * row, second = first + 2 * width, at = panel;
      do {
        const a = v128.load(first), b = v128.load(second);
        const w3 = v128.load(at, 48), w2 = v128.load(at, 32), w1 = v128.load(at, 16), w0 = v128.load(at);
        a0 = dotAdd(a, w0, a0);
        b0 = dotAdd(b, w0, b0);
        a1 = dotAdd(a, w1, a1);
        b1 = dotAdd(b, w1, b1);
        a2 = dotAdd(a, w2, a2);
        b2 = dotAdd(b, w2, b2);
        a3 = dotAdd(a, w3, a3);
        b3 = dotAdd(b, w3, b3);
        first += 16;
        second += 16;
        at += 64;
      } while (at < panelEnd);
      const to = sums + 4 * (row * outputs + output);
      v128.store(to, addPairs(addPairs(a0, a1), addPairs(a2, a3)));
      v128.store(to + 4 * outputs, addPairs(addPairs(b0, b1), addPairs(b2, b3)));
    }
  }
}

function rescale(row: u32, rowScales: u32, scales: u32, bias: u32, rows: u32, outputs: u32): void {
  for (; rows > 0; rows--, rowScales += 4, row += 4 * outputs) {
    const rowScale = v128.load32_splat(rowScales);
    for (let n: u32 = 0; n < 4 * outputs; n += 16) {
      const scale = f32x4.mul(rowScale, v128.load(scales + n));
      v128.store(row + n, mulAdd(f32x4.convert_i32x4_s(v128.load(row + n)), scale, v128.load(bias + n)));
    }
  }
}

/** x Φ(x), with the error function of Abramowitz and Stegun, 7.1.28. */
function gelu(at: u32, count: u32): void {
  for (const end = at + 4 * count; at < end; at += 16) {
    const x = v128.load(at);
    const size = f32x4.abs(x);
    const z = f32x4.pmin(f32x4.mul(size, f32x4.splat(0.70710678)), f32x4.splat(5));
    let p = mulAdd(z, f32x4.splat(0.0000430638), f32x4.splat(0.0002765672));
    p = mulAdd(p, z, f32x4.splat(0.0001520143));
    p = mulAdd(p, z, f32x4.splat(0.0092705272));
    p = mulAdd(p, z, f32x4.splat(0.0422820123));
    p = mulAdd(p, z, f32x4.splat(0.0705230784));
    p = mulAdd(p, z, f32x4.splat(1));
    const tail = f32x4.div(f32x4.mul(size, f32x4.splat(0.5)), square(square(square(square(p)))));
    v128.store(at, f32x4.sub(f32x4.pmax(x, f32x4.splat(0)), tail));
  }
}

/** Queries and keys are whole numbers of 512ths, so that a score is a sum of integers. */
const unit: f32 = 512;

function fix(to: u32, from: u32, count: u32): void {
  const scale = f32x4.splat(unit);
  for (const end = from + 4 * count; from < end; from += 32, to += 16) {
    const low = nearestWhole(f32x4.mul(v128.load(from), scale));
    const high = nearestWhole(f32x4.mul(v128.load(from, 16), scale));
    v128.store(to, i16x8.narrow_i32x4_s(low, high));
  }
}

/** The bytes of one head's part of a query or a key. Its values have twice as many. */
const headSize: u32 = 2 * 64;

/**
 * DeBERTa's attention. A query meets a key's content and its distance, and the key meets that distance too.
 * farKeys and farQueries point to the rows for distance 0.
 */
function attend(
  out: u32, query: u32, keys: u32, values: u32, farKeys: u32, farQueries: u32,
  queries: u32, length: u32, width: u32, shares: u32,
): void {
  const size: u32 = 2 * width;
  for (let head: u32 = 0; head < size; head += headSize) {
    for (let i: u32 = 0; i < queries; i++) {
      const row = i * size + head;
      for (let j: u32 = 0; j < length; j++) {
        const far = row - j * size;
        store<f32>(shares + 4 * j, score(query + row, keys + j * size + head, farKeys + far, farQueries + far));
      }
      softmax(shares, length);
      for (let n: u32 = 0; n < 2 * headSize; n += 64) mix(out + 2 * row + n, shares, values + 2 * head + n, length, 2 * size);
    }
  }
}

/** The highest offset comes first, so that a host which checks bounds checks each pointer once. */
function score(query: u32, key: u32, farKey: u32, farQuery: u32): f32 {
  let sums = i32x4.splat(0);
  for (const end = query + headSize; query < end; query += 64, key += 64, farKey += 64, farQuery += 64) {
    sums = meet(v128.load(query, 48), v128.load(key, 48), v128.load(farKey, 48), v128.load(farQuery, 48), sums);
    sums = meet(v128.load(query, 32), v128.load(key, 32), v128.load(farKey, 32), v128.load(farQuery, 32), sums);
    sums = meet(v128.load(query, 16), v128.load(key, 16), v128.load(farKey, 16), v128.load(farQuery, 16), sums);
    sums = meet(v128.load(query), v128.load(key), v128.load(farKey), v128.load(farQuery), sums);
  }
  return total(f32x4.convert_i32x4_s(sums)) * (0.072168784 / unit / unit); // 1 / √(3 × 64)
}

function meet(query: v128, key: v128, farKey: v128, farQuery: v128, sums: v128): v128 {
  return dotAdd(query, i16x8.add_sat_s(key, farKey), dotAdd(key, farQuery, sums));
}

function softmax(scores: u32, count: u32): void {
  const end = scores + 4 * count;
  v128.store(end, f32x4.splat(-1e30));
  let most = f32x4.splat(-1e30);
  for (let at = scores; at < end; at += 16) most = f32x4.pmax(most, v128.load(at));
  most = f32x4.splat(largest(most));
  let sums = f32x4.splat(0);
  for (let at = scores; at < end; at += 16) {
    const share = exp(f32x4.sub(v128.load(at), most));
    v128.store(at, share);
    sums = f32x4.add(sums, share);
  }
  const scale = f32x4.splat(1 / total(sums));
  for (let at = scores; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), scale));
}

/** Sums 16 columns of the values, each row by its share. */
function mix(out: u32, shares: u32, values: u32, count: u32, size: u32): void {
  let s0 = f32x4.splat(0), s1 = s0, s2 = s0, s3 = s0;
  for (const end = shares + 4 * count; shares < end; shares += 4, values += size) {
    const share = v128.load32_splat(shares);
    s3 = mulAdd(share, v128.load(values, 48), s3);
    s2 = mulAdd(share, v128.load(values, 32), s2);
    s1 = mulAdd(share, v128.load(values, 16), s1);
    s0 = mulAdd(share, v128.load(values), s0);
  }
  v128.store(out, s0);
  v128.store(out, s1, 16);
  v128.store(out, s2, 32);
  v128.store(out, s3, 48);
}

/** For x up to 0. It stops at e^-30, far from the subnormal numbers that slow some processors down. */
function exp(x: v128): v128 {
  x = f32x4.pmax(x, f32x4.splat(-30));
  const halvings = nearestWhole(f32x4.mul(x, f32x4.splat(1.44269504)));
  const rest = mulAdd(f32x4.convert_i32x4_s(halvings), f32x4.splat(-0.69314718), x);
  let p = mulAdd(rest, f32x4.splat(1.0 / 120), f32x4.splat(1.0 / 24));
  p = mulAdd(p, rest, f32x4.splat(1.0 / 6));
  p = mulAdd(p, rest, f32x4.splat(0.5));
  p = mulAdd(p, rest, f32x4.splat(1));
  p = mulAdd(p, rest, f32x4.splat(1));
  return i32x4.add(p, i32x4.shl(halvings, 23));
}

/** Adding 1.5 × 2^23 leaves the nearest whole number in a float's low bits. */
function nearestWhole(x: v128): v128 {
  const shift = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(x, shift), shift);
}

function mulAdd(a: v128, b: v128, sum: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), sum);
}

function dotAdd(a: v128, b: v128, sum: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

function square(x: v128): v128 {
  return f32x4.mul(x, x);
}

/** The sums of a's neighbouring lanes, then of b's. */
function addPairs(a: v128, b: v128): v128 {
  return i32x4.add(i32x4.shuffle(a, b, 0, 2, 4, 6), i32x4.shuffle(a, b, 1, 3, 5, 7));
}

function total(x: v128): f32 {
  const halves = f32x4.add(x, f32x4.shuffle(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function largest(x: v128): f32 {
  const halves = f32x4.pmax(x, f32x4.shuffle(x, x, 2, 3, 0, 1));
  return max(f32x4.extract_lane(halves, 0), f32x4.extract_lane(halves, 1));
}
