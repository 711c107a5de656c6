/* These are 128-bit vector operations, with SSE2, NEON and plain back ends. No rule of any game is here.
 *
 * A vector is eight 16-bit lanes or four 32-bit lanes; a name ends in the lane size it assumes.
 *   up, down     shift the bits of every lane
 *   next, prev   every lane takes the value of the next (or previous) lane, and 0 comes in
 *   or_lanes     every lane takes the OR of all lanes
 *   nonzero      a lane with any bit set becomes all ones
 *   popcount     count the bits of each byte
 *   sum_bytes    add up the bytes
 *   bytes        every byte takes one value
 *   zip, unzip   make lane x from byte x of two rows of 8 bytes, or write them back
 *
 * The build defines CHROMAFALL_AVX2 or CHROMAFALL_AVX512 for a module that is chosen at run time.
 */
#ifndef CHROMAFALL_VECTORS_H
#define CHROMAFALL_VECTORS_H

#include <stdint.h>

/* Planes stay in registers, and Classic loses Arcade's code, only if every step is inlined. */
#undef CYTHON_INLINE
#if defined(_MSC_VER)
#define CYTHON_INLINE __forceinline
#else
#define CYTHON_INLINE inline __attribute__((always_inline))
#endif
#define OP static CYTHON_INLINE

#if !defined(CHROMAFALL_PLAIN) && (defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC)))

#define USE_SSE2
#if defined(CHROMAFALL_AVX512)
#define USE_AVX512
#define USE_AVX2
#define BACK_END "avx512"
#elif defined(CHROMAFALL_AVX2)
#define USE_AVX2
#define BACK_END "avx2"
#else
#define BACK_END "sse2"
#endif

#include <immintrin.h>
typedef __m128i vec;

OP vec v_load16(const uint16_t *p) { return _mm_loadu_si128((const vec *)p); }
OP vec v_load32(const uint32_t *p) { return _mm_loadu_si128((const vec *)p); }
OP void v_store16(uint16_t *p, vec a) { _mm_storeu_si128((vec *)p, a); }
OP void v_store32(uint32_t *p, vec a) { _mm_storeu_si128((vec *)p, a); }
OP vec v_zero(void) { return _mm_setzero_si128(); }
OP vec v_bytes(uint8_t byte) { return _mm_set1_epi8((char)byte); }
OP vec v_and(vec a, vec b) { return _mm_and_si128(a, b); }
OP vec v_or(vec a, vec b) { return _mm_or_si128(a, b); }
OP vec v_xor(vec a, vec b) { return _mm_xor_si128(a, b); }
OP vec v_without(vec a, vec b) { return _mm_andnot_si128(b, a); }
OP vec v_add16(vec a, vec b) { return _mm_add_epi16(a, b); }
OP vec v_add32(vec a, vec b) { return _mm_add_epi32(a, b); }
OP vec v_sub16(vec a, vec b) { return _mm_sub_epi16(a, b); }
OP vec v_sub32(vec a, vec b) { return _mm_sub_epi32(a, b); }
OP vec v_up16(vec a, int n) { return _mm_slli_epi16(a, n); }
OP vec v_up32(vec a, int n) { return _mm_slli_epi32(a, n); }
OP vec v_down16(vec a, int n) { return _mm_srli_epi16(a, n); }
OP vec v_down32(vec a, int n) { return _mm_srli_epi32(a, n); }
OP vec v_next16(vec a) { return _mm_srli_si128(a, 2); }
OP vec v_next32(vec a) { return _mm_srli_si128(a, 4); }
OP vec v_prev16(vec a) { return _mm_slli_si128(a, 2); }
OP vec v_prev32(vec a) { return _mm_slli_si128(a, 4); }
OP vec v_nonzero16(vec a) { return _mm_cmpeq_epi16(_mm_cmpeq_epi16(a, v_zero()), v_zero()); }
OP vec v_nonzero32(vec a) { return _mm_cmpeq_epi32(_mm_cmpeq_epi32(a, v_zero()), v_zero()); }
OP vec v_or_lanes32(vec a)
{
    a = v_or(a, _mm_shuffle_epi32(a, 0x4E));
    return v_or(a, _mm_shuffle_epi32(a, 0xB1));
}
OP vec v_zip(const uint8_t *a, const uint8_t *b)
{
    return _mm_unpacklo_epi8(_mm_loadl_epi64((const vec *)a), _mm_loadl_epi64((const vec *)b));
}
OP void v_unzip(vec both, uint8_t *a, uint8_t *b)
{
    both = _mm_packus_epi16(v_and(both, _mm_set1_epi16(0xFF)), v_down16(both, 8));
    _mm_storel_epi64((vec *)a, both);
    _mm_storel_epi64((vec *)b, _mm_srli_si128(both, 8));
}
#if defined(USE_AVX2)
#define NIBBLE_COUNTS _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
OP int v_any(vec a) { return !_mm_testz_si128(a, a); }
OP vec v_popcount(vec a)
{
    vec low = v_and(a, v_bytes(0x0F)), high = v_and(v_down16(a, 4), v_bytes(0x0F));
    return _mm_add_epi8(_mm_shuffle_epi8(NIBBLE_COUNTS, low), _mm_shuffle_epi8(NIBBLE_COUNTS, high));
}
#else
OP int v_any(vec a) { return _mm_movemask_epi8(_mm_cmpeq_epi8(a, v_zero())) != 0xFFFF; }
OP vec v_popcount(vec a)
{
    const vec twos = _mm_set1_epi8(0x33);
    a = _mm_sub_epi8(a, v_and(v_down16(a, 1), _mm_set1_epi8(0x55)));
    a = _mm_add_epi8(v_and(a, twos), v_and(v_down16(a, 2), twos));
    return v_and(_mm_add_epi8(a, v_down16(a, 4)), _mm_set1_epi8(0x0F));
}
#endif
OP int v_sum_bytes(vec a)
{
    a = _mm_sad_epu8(a, v_zero());
    return _mm_cvtsi128_si32(v_add32(a, _mm_srli_si128(a, 8)));
}

#elif !defined(CHROMAFALL_PLAIN) && (defined(__aarch64__) || defined(_M_ARM64))

#include <arm_neon.h>
#define USE_NEON
#define BACK_END "neon"
typedef uint32x4_t vec;
#define AS16(a) vreinterpretq_u16_u32(a)
#define OF16(a) vreinterpretq_u32_u16(a)

OP vec v_load16(const uint16_t *p) { return OF16(vld1q_u16(p)); }
OP vec v_load32(const uint32_t *p) { return vld1q_u32(p); }
OP void v_store16(uint16_t *p, vec a) { vst1q_u16(p, AS16(a)); }
OP void v_store32(uint32_t *p, vec a) { vst1q_u32(p, a); }
OP vec v_zero(void) { return vdupq_n_u32(0); }
OP vec v_bytes(uint8_t byte) { return vreinterpretq_u32_u8(vdupq_n_u8(byte)); }
OP vec v_zip(const uint8_t *a, const uint8_t *b)
{
    return OF16(vorrq_u16(vmovl_u8(vld1_u8(a)), vshll_n_u8(vld1_u8(b), 8)));
}
OP void v_unzip(vec both, uint8_t *a, uint8_t *b)
{
    vst1_u8(a, vmovn_u16(AS16(both)));
    vst1_u8(b, vshrn_n_u16(AS16(both), 8));
}
OP vec v_and(vec a, vec b) { return vandq_u32(a, b); }
OP vec v_or(vec a, vec b) { return vorrq_u32(a, b); }
OP vec v_xor(vec a, vec b) { return veorq_u32(a, b); }
OP vec v_without(vec a, vec b) { return vbicq_u32(a, b); }
OP int v_any(vec a) { return vmaxvq_u32(a) != 0; }
OP vec v_add16(vec a, vec b) { return OF16(vaddq_u16(AS16(a), AS16(b))); }
OP vec v_add32(vec a, vec b) { return vaddq_u32(a, b); }
OP vec v_sub16(vec a, vec b) { return OF16(vsubq_u16(AS16(a), AS16(b))); }
OP vec v_sub32(vec a, vec b) { return vsubq_u32(a, b); }
OP vec v_up16(vec a, int n) { return OF16(vshlq_u16(AS16(a), vdupq_n_s16((int16_t)n))); }
OP vec v_up32(vec a, int n) { return vshlq_u32(a, vdupq_n_s32(n)); }
OP vec v_down16(vec a, int n) { return v_up16(a, -n); }
OP vec v_down32(vec a, int n) { return v_up32(a, -n); }
OP vec v_next16(vec a) { return OF16(vextq_u16(AS16(a), vdupq_n_u16(0), 1)); }
OP vec v_next32(vec a) { return vextq_u32(a, v_zero(), 1); }
OP vec v_prev16(vec a) { return OF16(vextq_u16(vdupq_n_u16(0), AS16(a), 7)); }
OP vec v_prev32(vec a) { return vextq_u32(v_zero(), a, 3); }
OP vec v_nonzero16(vec a) { return OF16(vtstq_u16(AS16(a), AS16(a))); }
OP vec v_nonzero32(vec a) { return vtstq_u32(a, a); }
OP vec v_or_lanes32(vec a)
{
    a = v_or(a, vextq_u32(a, a, 2));
    return v_or(a, vrev64q_u32(a));
}
OP vec v_popcount(vec a) { return vreinterpretq_u32_u8(vcntq_u8(vreinterpretq_u8_u32(a))); }
OP int v_sum_bytes(vec a) { return vaddlvq_u8(vreinterpretq_u8_u32(a)); }

#else

#define BACK_END "plain"
typedef struct { uint64_t lo, hi; } vec;
#define ONES8 UINT64_C(0x0101010101010101)
#define ONES16 UINT64_C(0x0001000100010001)
#define ONES32 UINT64_C(0x0000000100000001)

OP vec v_of(uint64_t lo, uint64_t hi) { vec a; a.lo = lo; a.hi = hi; return a; }
OP uint64_t word_load16(const uint16_t *p)
{
    return p[0] | (uint64_t)p[1] << 16 | (uint64_t)p[2] << 32 | (uint64_t)p[3] << 48;
}
/* `top` holds each lane's highest bit: leaving it out keeps a carry inside its lane. */
OP uint64_t word_add(uint64_t a, uint64_t b, uint64_t top) { return ((a & ~top) + (b & ~top)) ^ ((a ^ b) & top); }
OP uint64_t word_sub(uint64_t a, uint64_t b, uint64_t top) { return ((a | top) - (b & ~top)) ^ ((a ^ ~b) & top); }
OP uint64_t word_nonzero(uint64_t a, uint64_t top, int size)
{
    a = (((a & ~top) + ~top) | a) & top;
    return a | (a - (a >> (size - 1)));
}
OP uint64_t word_popcount(uint64_t a)
{
    a -= a >> 1 & ONES8 * 0x55;
    a = (a & ONES8 * 0x33) + (a >> 2 & ONES8 * 0x33);
    return (a + (a >> 4)) & ONES8 * 0x0F;
}

OP vec v_load16(const uint16_t *p) { return v_of(word_load16(p), word_load16(p + 4)); }
OP vec v_load32(const uint32_t *p) { return v_of(p[0] | (uint64_t)p[1] << 32, p[2] | (uint64_t)p[3] << 32); }
OP void v_store16(uint16_t *p, vec a)
{
    for (int i = 0; i < 4; i++) p[i] = (uint16_t)(a.lo >> 16 * i), p[i + 4] = (uint16_t)(a.hi >> 16 * i);
}
OP void v_store32(uint32_t *p, vec a)
{
    for (int i = 0; i < 2; i++) p[i] = (uint32_t)(a.lo >> 32 * i), p[i + 2] = (uint32_t)(a.hi >> 32 * i);
}
OP vec v_zero(void) { return v_of(0, 0); }
OP vec v_bytes(uint8_t byte) { return v_of(ONES8 * byte, ONES8 * byte); }
OP vec v_zip(const uint8_t *a, const uint8_t *b)
{
    uint16_t lanes[8];
    for (int x = 0; x < 8; x++) lanes[x] = (uint16_t)(a[x] | b[x] << 8);
    return v_load16(lanes);
}
OP void v_unzip(vec both, uint8_t *a, uint8_t *b)
{
    uint16_t lanes[8];
    v_store16(lanes, both);
    for (int x = 0; x < 8; x++) a[x] = (uint8_t)lanes[x], b[x] = (uint8_t)(lanes[x] >> 8);
}
OP vec v_and(vec a, vec b) { return v_of(a.lo & b.lo, a.hi & b.hi); }
OP vec v_or(vec a, vec b) { return v_of(a.lo | b.lo, a.hi | b.hi); }
OP vec v_xor(vec a, vec b) { return v_of(a.lo ^ b.lo, a.hi ^ b.hi); }
OP vec v_without(vec a, vec b) { return v_of(a.lo & ~b.lo, a.hi & ~b.hi); }
OP vec v_keep(vec a, uint64_t mask) { return v_of(a.lo & mask, a.hi & mask); }
OP int v_any(vec a) { return (a.lo | a.hi) != 0; }
OP vec v_add16(vec a, vec b) { return v_of(word_add(a.lo, b.lo, ONES16 << 15), word_add(a.hi, b.hi, ONES16 << 15)); }
OP vec v_add32(vec a, vec b) { return v_of(word_add(a.lo, b.lo, ONES32 << 31), word_add(a.hi, b.hi, ONES32 << 31)); }
OP vec v_sub16(vec a, vec b) { return v_of(word_sub(a.lo, b.lo, ONES16 << 15), word_sub(a.hi, b.hi, ONES16 << 15)); }
OP vec v_sub32(vec a, vec b) { return v_of(word_sub(a.lo, b.lo, ONES32 << 31), word_sub(a.hi, b.hi, ONES32 << 31)); }
OP vec v_up16(vec a, int n) { return v_keep(v_of(a.lo << n, a.hi << n), ONES16 * (0xFFFFu << n & 0xFFFFu)); }
OP vec v_up32(vec a, int n) { return v_keep(v_of(a.lo << n, a.hi << n), ONES32 * (uint32_t)(0xFFFFFFFFu << n)); }
OP vec v_down16(vec a, int n) { return v_keep(v_of(a.lo >> n, a.hi >> n), ONES16 * (0xFFFFu >> n)); }
OP vec v_down32(vec a, int n) { return v_keep(v_of(a.lo >> n, a.hi >> n), ONES32 * (0xFFFFFFFFu >> n)); }
OP vec v_next16(vec a) { return v_of(a.lo >> 16 | a.hi << 48, a.hi >> 16); }
OP vec v_next32(vec a) { return v_of(a.lo >> 32 | a.hi << 32, a.hi >> 32); }
OP vec v_prev16(vec a) { return v_of(a.lo << 16, a.hi << 16 | a.lo >> 48); }
OP vec v_prev32(vec a) { return v_of(a.lo << 32, a.hi << 32 | a.lo >> 32); }
OP vec v_nonzero16(vec a) { return v_of(word_nonzero(a.lo, ONES16 << 15, 16), word_nonzero(a.hi, ONES16 << 15, 16)); }
OP vec v_nonzero32(vec a) { return v_of(word_nonzero(a.lo, ONES32 << 31, 32), word_nonzero(a.hi, ONES32 << 31, 32)); }
OP vec v_or_lanes32(vec a)
{
    uint64_t all = a.lo | a.hi;
    all |= all >> 32 | all << 32;
    return v_of(all, all);
}
OP vec v_popcount(vec a) { return v_of(word_popcount(a.lo), word_popcount(a.hi)); }
OP int v_sum_bytes(vec a)
{
    uint64_t sum = a.lo + a.hi; /* the bytes are counts of at most 24, so none overflows */
    return (int)(((sum & ONES16 * 0xFF) + (sum >> 8 & ONES16 * 0xFF)) * ONES16 >> 48);
}

#endif

OP vec v_or_lanes16(vec a)
{
    a = v_or_lanes32(a);
    return v_or(a, v_or(v_up32(a, 16), v_down32(a, 16)));
}

#undef OP
#endif
