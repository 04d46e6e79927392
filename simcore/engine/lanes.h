// Doubles in the processor's lanes, for the kernels. Highway includes this
// once for each kind of processor, so its guard has to open again for each.
#if defined(SIMCORE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SIMCORE_LANES
#undef SIMCORE_LANES
#else
#define SIMCORE_LANES
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace simcore::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<double>;
using Lanes = hn::Vec<Tag>;

HWY_INLINE Lanes all(double value) { return hn::Set(Tag(), value); }

HWY_INLINE Lanes widened(const float* from) {
    return hn::PromoteTo(Tag(), hn::LoadU(hn::Rebind<float, Tag>(), from));
}

HWY_INLINE void storeNarrowed(Lanes value, float* to) {
    const hn::Rebind<float, Tag> half;
    hn::StoreU(hn::DemoteTo(half, value), half, to);
}

HWY_INLINE unsigned bitsOf(hn::Mask<Tag> mask) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(Tag(), mask, reinterpret_cast<std::uint8_t*>(&bits));
    return static_cast<unsigned>(bits);
}

} // namespace simcore::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
