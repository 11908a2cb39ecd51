title: Processes on {node} were blocked in the kernel for minutes
role: symptom
area: disk
component: kernel
per: node
when:
  log: { contains: blocked for more than, matches: 'task .* blocked for more than \d+ seconds' }
asserts: disk.slow
explanation: >-
  A process waited uninterruptibly for two minutes or more, so the stall began that long before this line. It
  is nearly always waiting for a disk or a network mount; the call trace that follows says which.
verify: >-
  On {node}, run `journalctl -k | grep -A25 'blocked for more than'`. `io_schedule`, `jbd2` or `xfs` in the
  trace means a disk, and `nfs` or `rpc` a network mount. `iostat -x 5` shows the latency.
fix: >-
  Repair or relieve the storage that the trace names. Blocked processes cannot be killed; if it does not come
  back, the node needs a reboot.
references:
  - https://github.com/kubernetes/node-problem-detector/blob/06c4b903acbdf4739f12326d183c142766c86f8e/config/kernel-monitor.json
  - https://github.com/kubernetes/kubernetes/issues/23342
samples:
  fires:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: INFO: task jbd2/sda1-8:311 blocked for more than 122 seconds.
  quiet:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: "echo 0 > /proc/sys/kernel/hung_task_timeout_secs" disables this message.
