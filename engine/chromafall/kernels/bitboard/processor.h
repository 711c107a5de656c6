/* These functions ask the processor, and the system, which back ends can run.
 *
 * They do not use __builtin_cpu_supports, which always says no in a build by Zig.
 */
#ifndef CHROMAFALL_PROCESSOR_H
#define CHROMAFALL_PROCESSOR_H

#if defined(CHROMAFALL_PLAIN) || !(defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC)))

static int has_avx2(void) { return 0; }
static int has_avx512(void) { return 0; }

#else

#if defined(_MSC_VER)

#include <intrin.h>

static void read_leaf(int leaf, int *info) { __cpuidex(info, leaf, 0); }
static unsigned saved_registers(void) { return (unsigned)_xgetbv(0); }

#else

static void read_leaf(int leaf, int *info)
{
    __asm__ volatile("cpuid" : "=a"(info[0]), "=b"(info[1]), "=c"(info[2]), "=d"(info[3]) : "a"(leaf), "c"(0));
}
static unsigned saved_registers(void)
{
    unsigned low;
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
    return low;
}

#endif

static int has_features(unsigned registers, unsigned ebx, unsigned ecx)
{
    int info[4];
    read_leaf(1, info);
    if (!(info[2] >> 27 & 1) || (saved_registers() & registers) != registers) return 0;
    read_leaf(7, info);
    return (info[1] & ebx) == ebx && (info[2] & ecx) == ecx;
}
/* Microsoft's compiler takes AVX2 to include BMI1 and BMI2, and AVX-512 to mean F, DQ, CD, BW and VL. */
static int has_avx2(void) { return has_features(0x06, 0x128, 0); }
static int has_avx512(void) { return has_features(0xE6, 0xD0030128, 1 << 14); }

#endif
#endif
