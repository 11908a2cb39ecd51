title: The kernel lowered the rate of its performance sampling
role: harmless
when:
  log: { contains: lowering kernel.perf_event_max_sample_rate }
explanation: >-
  The kernel adjusts how often the profiler may interrupt, on most machines within hours of a boot. The
  figures are nanoseconds, and no work was delayed.
references:
  - https://github.com/sm0svx/svxlink/issues/309
  - https://github.com/versity/scoutfs/pull/210
samples:
  fires:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: perf: interrupt took too long (3140 > 3131), lowering kernel.perf_event_max_sample_rate to 63500
    - note: Linux 3.x
      component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: perf interrupt took too long (2531 > 2500), lowering kernel.perf_event_max_sample_rate to 50000
  quiet:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: watchdog: BUG: soft lockup - CPU#1 stuck for 26s! [perf:3310]
