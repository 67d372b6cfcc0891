import type { GpuObstacle } from '../../core/models/embedded';

/** Whether a model can run on the graphics card, and what stands in the way where there is one and it cannot. */
export async function findGpu(): Promise<{ onGpu: boolean; obstacle?: GpuObstacle }> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  // A software adapter is slower than the processor path.
  if (!adapter || adapter.info.isFallbackAdapter) return { onGpu: false };
  // llama.cpp's shaders need half floats.
  if (adapter.features.has('shader-f16')) return { onGpu: true };
  // Chrome withholds them from NVIDIA cards on Vulkan, which it uses on Linux.
  const isWithheld = adapter.info.vendor === 'nvidia' && /Linux|CrOS/.test(navigator.userAgent);
  return { onGpu: false, obstacle: isWithheld ? 'halfFloatsWithheld' : 'noHalfFloats' };
}
