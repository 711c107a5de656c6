/* These functions ask the processor, and the system, which back ends can run. */
#ifndef CHROMAFALL_PROCESSOR_H
#define CHROMAFALL_PROCESSOR_H

#if defined(CHROMAFALL_PLAIN) || !(defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC)))

static int has_avx2(void) { return 0; }
static int has_avx512(void) { return 0; }

#elif defined(_MSC_VER)

#include <intrin.h>

static int has_features(unsigned saved_registers, unsigned ebx, unsigned ecx)
{
    int info[4];
    __cpuid(info, 1);
    if (!(info[2] >> 27 & 1) || (_xgetbv(0) & saved_registers) != saved_registers) return 0;
    __cpuidex(info, 7, 0);
    return (info[1] & ebx) == ebx && (info[2] & ecx) == ecx;
}
/* Microsoft's compiler takes AVX2 to include BMI1 and BMI2, and AVX-512 to mean F, DQ, CD, BW and VL. */
static int has_avx2(void) { return has_features(0x06, 0x128, 0); }
static int has_avx512(void) { return has_features(0xE6, 0xD0030128, 1 << 14); }

#else

static int has_avx2(void) { return __builtin_cpu_supports("avx2") != 0; }
static int has_avx512(void)
{
    return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw")
        && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vpopcntdq");
}

#endif
#endif
