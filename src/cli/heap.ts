import { getHeapStatistics, setFlagsFromString } from "node:v8";

const LARGE_HEAP = 160 * 2 ** 20;
const HEAP_CHECK_INTERVAL = 200;

/**
 * Given a large machine, V8 lets garbage grow to three times what is alive, and takes the short-lived objects of a long
 * list for long-lived ones. Only the command sets this; a program that uses the library keeps its own settings.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=40");
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/** For a fleet. Small members leave so little alive that a tight limit would cost a quarter of the CPU time. */
export function keepHeapSmallOnceLarge(): void {
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP) return;
    keepHeapSmall();
    clearInterval(timer);
  }, HEAP_CHECK_INTERVAL).unref();
}

/** For a process that mostly waits: 30 MB less, for slower lists. */
export function keepYoungHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}
