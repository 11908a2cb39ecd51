title: "{node} has almost no memory available"
role: cause
area: memory
per: node
# 128 MiB is just above the kubelet's default threshold for eviction, where a node can thrash without evicting.
when:
  any:
    - config:
        name: [processes, free, meminfo, other]
        matches: 'KiB Swap:.* (?P<available>\d+) avail Mem'
        above:
          available: 0
        below:
          available: 131072
    - config:
        name: [processes, free, meminfo, other]
        matches: 'MiB Swap:.* (?P<available>\d+)[.,]\d avail Mem'
        below:
          available: 128
    - config:
        name: [processes, free, meminfo, other]
        matches: '^MemAvailable:\s+(?P<available>\d+) kB'
        below:
          available: 131072
confidence: possible
asserts: memory.exhausted
explains:
  - condition: disk.slow
    scope: node
    because: Without room for a page cache, programs are read from disk again and again.
  - condition: runtime.down
    scope: node
    because: Without room for a page cache, programs are read from disk again and again.
  - condition: node.not-ready
    scope: node
    because: Without room for a page cache, programs are read from disk again and again.
explanation: >-
  With so little left the kernel drops the code of running programs and reads it back at once. The node crawls, with
  high I/O wait, often without any process being killed.
verify: >-
  On {node} run `ps -eo rss,pid,comm --sort=-rss | head` and `cat /proc/pressure/memory`.
fix: >-
  Stop or limit the largest process, which may not be in a pod. Set `systemReserved`, and raise `evictionHard` for
  memory.available so that the kubelet acts sooner.
references:
  - https://github.com/kubernetes/kubernetes/issues/18975
samples:
  fires:
    - config: processes
      text: |
        MiB Swap:      0.0 total,      0.0 free,      0.0 used.     61.3 avail Mem
    - config: meminfo
      text: |
        MemAvailable:      70212 kB
  quiet:
    - config: processes
      text: |
        MiB Swap:      0.0 total,      0.0 free,      0.0 used.   2587.3 avail Mem
