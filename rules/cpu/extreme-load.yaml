title: The load average of {node} is {load}
role: symptom
area: cpu
per: node
# The number of CPUs is rarely in the input, so the bound is one that few machines could carry.
when:
  config:
    name: [processes, uptime, other]
    matches: 'load average: [\d.]+, (?P<load>\d+)\.'
    above:
      load: 99
confidence: possible
asserts: cpu.starved
explanation: >-
  This many tasks were running, or waiting for a CPU or for storage, over five minutes. The load does not say which: a
  hung mount and a shortage of memory raise it as much as busy processes do.
verify: >-
  On {node} compare it with `nproc`. In `vmstat 5`, a high r column means CPU, and a high b column storage or memory.
  `ps -eo stat,pid,wchan,comm | grep "^[RD]"` names the tasks.
fix: >-
  Give the pods that cause it requests and limits, and reserve CPU and memory for the kubelet and the runtime with
  `systemReserved`.
references:
  - https://github.com/kubernetes/kubernetes/issues/34423
samples:
  fires:
    - config: uptime
      text: |2
         10:05:00 up 12 days,  3:10,  1 user,  load average: 240.11, 212.50, 130.02
  quiet:
    - config: uptime
      text: |2
         10:05:00 up 12 days,  3:10,  1 user,  load average: 6.11, 5.50, 4.02
