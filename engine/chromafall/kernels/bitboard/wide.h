/* These are the operations of vectors.h on twelve or more 32-bit lanes, for boards that one vector cannot hold.
 *
 * A wide value is one AVX-512 register, two AVX2 registers, or else three 128-bit vectors. Lanes from the
 * twelfth on may hold anything. `zip` makes lane x from byte x of three rows, and `unzip` writes them back.
 * Both take a row to be 16 bytes.
 */
#ifndef CHROMAFALL_WIDE_H
#define CHROMAFALL_WIDE_H

#include "bitboard/vectors.h"

#define OP static CYTHON_INLINE

#if defined(USE_AVX512)

typedef __m512i wide;
#define ROW(p) _mm512_cvtepu8_epi32(_mm_loadu_si128((const vec *)(p)))

OP wide w_load(const uint32_t *p) { return _mm512_maskz_loadu_epi32(0xFFF, p); }
OP void w_store(uint32_t *p, wide a) { _mm512_mask_storeu_epi32(p, 0xFFF, a); }
OP wide w_bytes(uint8_t byte) { return _mm512_set1_epi8((char)byte); }
OP wide w_and(wide a, wide b) { return _mm512_and_si512(a, b); }
OP wide w_or(wide a, wide b) { return _mm512_or_si512(a, b); }
OP wide w_xor(wide a, wide b) { return _mm512_xor_si512(a, b); }
OP wide w_without(wide a, wide b) { return _mm512_andnot_si512(b, a); }
OP wide w_add(wide a, wide b) { return _mm512_add_epi32(a, b); }
OP wide w_sub(wide a, wide b) { return _mm512_sub_epi32(a, b); }
OP wide w_up(wide a, int n) { return _mm512_slli_epi32(a, n); }
OP wide w_down(wide a, int n) { return _mm512_srli_epi32(a, n); }
OP wide w_next(wide a) { return _mm512_alignr_epi32(w_bytes(0), a, 1); }
OP wide w_prev(wide a) { return _mm512_alignr_epi32(a, w_bytes(0), 15); }
OP wide w_nonzero(wide a) { return _mm512_movm_epi32(_mm512_test_epi32_mask(a, a)); }
OP wide w_or_lanes(wide a)
{
    a = w_or(a, _mm512_shuffle_i32x4(a, a, 0x4E));
    a = w_or(a, _mm512_shuffle_i32x4(a, a, 0xB1));
    a = w_or(a, _mm512_shuffle_epi32(a, _MM_PERM_BADC));
    return w_or(a, _mm512_shuffle_epi32(a, _MM_PERM_CDAB));
}
OP int w_any(wide a) { return _mm512_test_epi32_mask(a, a) != 0; }
OP int w_count(wide a)
{
    return _mm_cvtsi128_si32(_mm_sad_epu8(_mm512_cvtepi64_epi8(_mm512_popcnt_epi64(a)), v_bytes(0)));
}
OP wide w_zip(const uint8_t *a, const uint8_t *b, const uint8_t *c)
{
    return w_or(ROW(a), w_or(w_up(ROW(b), 8), w_up(ROW(c), 16)));
}
OP void w_unzip(wide all, uint8_t *a, uint8_t *b, uint8_t *c)
{
    _mm_storeu_si128((vec *)a, _mm512_cvtepi32_epi8(all));
    _mm_storeu_si128((vec *)b, _mm512_cvtepi32_epi8(w_down(all, 8)));
    _mm_storeu_si128((vec *)c, _mm512_cvtepi32_epi8(w_down(all, 16)));
}
#undef ROW

#elif defined(USE_AVX2)

/* The even lanes are in p and the odd ones in q, so that a sideways shift is half renaming. */
typedef struct { __m256i p, q; } wide;
#define EACH(op, a, b) w_of(op(a.p, b.p), op(a.q, b.q))
#define ROW(p) _mm256_cvtepu16_epi32(_mm_loadu_si128((const vec *)(p)))

OP wide w_of(__m256i p, __m256i q) { wide a; a.p = p; a.q = q; return a; }
OP wide w_load(const uint32_t *p)
{
    return w_of(_mm256_setr_epi32(p[0], p[2], p[4], p[6], p[8], p[10], 0, 0),
                _mm256_setr_epi32(p[1], p[3], p[5], p[7], p[9], p[11], 0, 0));
}
OP void w_store(uint32_t *p, wide a)
{
    __m256i low = _mm256_unpacklo_epi32(a.p, a.q);
    v_store32(p, _mm256_castsi256_si128(low));
    v_store32(p + 4, _mm256_castsi256_si128(_mm256_unpackhi_epi32(a.p, a.q)));
    v_store32(p + 8, _mm256_extracti128_si256(low, 1));
}
OP wide w_bytes(uint8_t byte) { return w_of(_mm256_set1_epi8((char)byte), _mm256_set1_epi8((char)byte)); }
OP wide w_and(wide a, wide b) { return EACH(_mm256_and_si256, a, b); }
OP wide w_or(wide a, wide b) { return EACH(_mm256_or_si256, a, b); }
OP wide w_xor(wide a, wide b) { return EACH(_mm256_xor_si256, a, b); }
OP wide w_without(wide a, wide b) { return EACH(_mm256_andnot_si256, b, a); }
OP wide w_add(wide a, wide b) { return EACH(_mm256_add_epi32, a, b); }
OP wide w_sub(wide a, wide b) { return EACH(_mm256_sub_epi32, a, b); }
OP wide w_up(wide a, int n) { return w_of(_mm256_slli_epi32(a.p, n), _mm256_slli_epi32(a.q, n)); }
OP wide w_down(wide a, int n) { return w_of(_mm256_srli_epi32(a.p, n), _mm256_srli_epi32(a.q, n)); }
OP wide w_next(wide a) { return w_of(a.q, _mm256_alignr_epi8(_mm256_permute2x128_si256(a.p, a.p, 0x81), a.p, 4)); }
OP wide w_prev(wide a) { return w_of(_mm256_alignr_epi8(a.q, _mm256_permute2x128_si256(a.q, a.q, 0x08), 12), a.p); }
OP wide w_nonzero(wide a)
{
    wide zero = w_bytes(0);
    a = EACH(_mm256_cmpeq_epi32, a, zero);
    return EACH(_mm256_cmpeq_epi32, a, zero);
}
OP wide w_or_lanes(wide a)
{
    __m256i all = _mm256_or_si256(a.p, a.q);
    all = _mm256_or_si256(all, _mm256_permute2x128_si256(all, all, 1));
    all = _mm256_or_si256(all, _mm256_shuffle_epi32(all, 0x4E));
    all = _mm256_or_si256(all, _mm256_shuffle_epi32(all, 0xB1));
    return w_of(all, all);
}
OP int w_any(wide a)
{
    __m256i all = _mm256_or_si256(a.p, a.q);
    return !_mm256_testz_si256(all, all);
}
OP int w_count(wide a)
{
    const __m256i counts = _mm256_broadcastsi128_si256(NIBBLE_COUNTS);
    wide table = w_of(counts, counts), low = w_and(a, w_bytes(0x0F)), high = w_and(w_down(a, 4), w_bytes(0x0F));
    a = w_add(EACH(_mm256_shuffle_epi8, table, low), EACH(_mm256_shuffle_epi8, table, high));
    a.p = _mm256_add_epi8(a.p, a.q);
    return v_sum_bytes(v_add32(_mm256_castsi256_si128(a.p), _mm256_extracti128_si256(a.p, 1)));
}
OP wide w_zip(const uint8_t *a, const uint8_t *b, const uint8_t *c)
{
    const __m256i even = _mm256_set1_epi16(0xFF), middle = ROW(b);
    __m256i outer = _mm256_or_si256(ROW(a), _mm256_slli_epi32(ROW(c), 16));
    return w_or(w_of(_mm256_and_si256(outer, even), _mm256_srli_epi16(outer, 8)),
                w_of(_mm256_slli_epi16(middle, 8), _mm256_andnot_si256(even, middle)));
}
OP void w_unzip(wide all, uint8_t *a, uint8_t *b, uint8_t *c)
{
    const __m256i by_byte = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
    __m256i p = _mm256_shuffle_epi8(all.p, by_byte), q = _mm256_shuffle_epi8(all.q, by_byte);
    __m256i ab = _mm256_permute4x64_epi64(_mm256_unpacklo_epi8(p, q), 0xD8);
    _mm_storeu_si128((vec *)a, _mm256_castsi256_si128(ab));
    _mm_storeu_si128((vec *)b, _mm256_extracti128_si256(ab, 1));
    _mm_storeu_si128((vec *)c, _mm256_castsi256_si128(_mm256_permute4x64_epi64(_mm256_unpackhi_epi8(p, q), 0xD8)));
}
#undef EACH
#undef ROW

#else

/* Lane x is in vector x % 3, so that a sideways shift is mostly renaming. */
typedef struct { vec p, q, r; } wide;
#define EACH(op, a, b) w_of(op(a.p, b.p), op(a.q, b.q), op(a.r, b.r))

OP wide w_of(vec p, vec q, vec r) { wide a; a.p = p; a.q = q; a.r = r; return a; }
OP wide w_bytes(uint8_t byte) { return w_of(v_bytes(byte), v_bytes(byte), v_bytes(byte)); }
OP wide w_and(wide a, wide b) { return EACH(v_and, a, b); }
OP wide w_or(wide a, wide b) { return EACH(v_or, a, b); }
OP wide w_xor(wide a, wide b) { return EACH(v_xor, a, b); }
OP wide w_without(wide a, wide b) { return EACH(v_without, a, b); }
OP wide w_add(wide a, wide b) { return EACH(v_add32, a, b); }
OP wide w_sub(wide a, wide b) { return EACH(v_sub32, a, b); }
OP wide w_up(wide a, int n) { return w_of(v_up32(a.p, n), v_up32(a.q, n), v_up32(a.r, n)); }
OP wide w_down(wide a, int n) { return w_of(v_down32(a.p, n), v_down32(a.q, n), v_down32(a.r, n)); }
OP wide w_next(wide a) { return w_of(a.q, a.r, v_next32(a.p)); }
OP wide w_prev(wide a) { return w_of(v_prev32(a.r), a.p, a.q); }
OP wide w_nonzero(wide a) { return w_of(v_nonzero32(a.p), v_nonzero32(a.q), v_nonzero32(a.r)); }
OP wide w_or_lanes(wide a)
{
    vec all = v_or_lanes32(v_or(v_or(a.p, a.q), a.r));
    return w_of(all, all, all);
}
OP int w_any(wide a) { return v_any(v_or(v_or(a.p, a.q), a.r)); }
OP int w_count(wide a) { return v_sum_bytes(v_add32(v_add32(v_popcount(a.p), v_popcount(a.q)), v_popcount(a.r))); }
#undef EACH

#if defined(USE_SSE2)

/* This takes lanes i and j of a, and then lanes k and l of b. */
#define PICK(a, i, j, b, k, l) \
    _mm_castps_si128(_mm_shuffle_ps(_mm_castsi128_ps(a), _mm_castsi128_ps(b), _MM_SHUFFLE(l, k, j, i)))

OP wide w_deal_lanes(vec x, vec y, vec z)
{
    vec early = PICK(x, 1, 2, y, 0, 1), late = PICK(y, 2, 3, z, 1, 2);
    return w_of(PICK(x, 0, 3, late, 0, 2), PICK(early, 0, 2, late, 1, 3), PICK(early, 1, 3, z, 0, 3));
}
OP wide w_sort_lanes(wide a)
{
    vec x = PICK(a.p, 0, 2, a.q, 0, 2), y = PICK(a.r, 0, 2, a.p, 1, 3), z = PICK(a.q, 1, 3, a.r, 1, 3);
    return w_of(PICK(x, 0, 2, y, 0, 2), PICK(z, 0, 2, x, 1, 3), PICK(y, 1, 3, z, 1, 3));
}
OP wide w_load(const uint32_t *p) { return w_deal_lanes(v_load32(p), v_load32(p + 4), v_load32(p + 8)); }
OP void w_store(uint32_t *p, wide a)
{
    a = w_sort_lanes(a);
    v_store32(p, a.p), v_store32(p + 4, a.q), v_store32(p + 8, a.r);
}
OP wide w_zip(const uint8_t *a, const uint8_t *b, const uint8_t *c)
{
    vec x = _mm_loadu_si128((const vec *)a), y = _mm_loadu_si128((const vec *)b), z = _mm_loadu_si128((const vec *)c);
    vec low = _mm_unpacklo_epi8(x, y), top = _mm_unpacklo_epi8(z, v_bytes(0));
    vec last = _mm_unpacklo_epi16(_mm_unpackhi_epi8(x, y), _mm_unpackhi_epi8(z, v_bytes(0)));
    return w_deal_lanes(_mm_unpacklo_epi16(low, top), _mm_unpackhi_epi16(low, top), last);
}
OP void w_store_low_bytes(uint8_t *p, wide sorted)
{
    const vec low = _mm_set1_epi32(0xFF);
    wide a = w_and(sorted, w_of(low, low, low));
    _mm_storeu_si128((vec *)p, _mm_packus_epi16(_mm_packs_epi32(a.p, a.q), _mm_packs_epi32(a.r, a.r)));
}
OP void w_unzip(wide all, uint8_t *a, uint8_t *b, uint8_t *c)
{
    all = w_sort_lanes(all);
    w_store_low_bytes(a, all), w_store_low_bytes(b, w_down(all, 8)), w_store_low_bytes(c, w_down(all, 16));
}
#undef PICK

#else

OP wide w_load(const uint32_t *p)
{
    uint32_t dealt[12];
    for (int x = 0; x < 12; x++) dealt[x % 3 * 4 + x / 3] = p[x];
    return w_of(v_load32(dealt), v_load32(dealt + 4), v_load32(dealt + 8));
}
OP void w_store(uint32_t *p, wide a)
{
    uint32_t dealt[12];
    v_store32(dealt, a.p), v_store32(dealt + 4, a.q), v_store32(dealt + 8, a.r);
    for (int x = 0; x < 12; x++) p[x] = dealt[x % 3 * 4 + x / 3];
}

#if defined(USE_NEON)

OP wide w_zip(const uint8_t *a, const uint8_t *b, const uint8_t *c)
{
    uint32_t lanes[16];
    uint8x16x4_t rows = {{vld1q_u8(a), vld1q_u8(b), vld1q_u8(c), vdupq_n_u8(0)}};
    vst4q_u8((uint8_t *)lanes, rows);
    uint32x4x3_t dealt = vld3q_u32(lanes);
    return w_of(dealt.val[0], dealt.val[1], dealt.val[2]);
}
OP void w_unzip(wide all, uint8_t *a, uint8_t *b, uint8_t *c)
{
    uint32_t lanes[16] = {0};
    uint32x4x3_t dealt = {{all.p, all.q, all.r}};
    vst3q_u32(lanes, dealt);
    uint8x16x4_t rows = vld4q_u8((const uint8_t *)lanes);
    vst1q_u8(a, rows.val[0]), vst1q_u8(b, rows.val[1]), vst1q_u8(c, rows.val[2]);
}

#else

OP wide w_zip(const uint8_t *a, const uint8_t *b, const uint8_t *c)
{
    uint32_t lanes[12];
    for (int x = 0; x < 12; x++) lanes[x] = a[x] | b[x] << 8 | c[x] << 16;
    return w_load(lanes);
}
OP void w_unzip(wide all, uint8_t *a, uint8_t *b, uint8_t *c)
{
    uint32_t lanes[16] = {0};
    w_store(lanes, all);
    for (int x = 0; x < 16; x++)
        a[x] = (uint8_t)lanes[x], b[x] = (uint8_t)(lanes[x] >> 8), c[x] = (uint8_t)(lanes[x] >> 16);
}

#endif
#endif
#endif

#undef OP
#endif
