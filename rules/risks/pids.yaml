title: The nodes' process ids
role: risk
area: kernel
each: { reading: pids }
per: cluster
fail:
  where: [{ field: percent, above: 94 }]
  says: "{node} runs {used} threads, and its kernel allows {limit}"
warn:
  where: [{ field: percent, above: 74 }]
  says: "{node} runs {used} threads, and its kernel allows {limit}"
pass: "Process ids are left: the fullest node, {node}, runs {used} threads of {limit}"
explanation: Every thread takes an id. Without one, no program on the node can start a process, the runtime included.
fix: Find who has the most with `ps -eo nlwp,pid,comm | sort -n | tail`. Set the kubelet's `podPidsLimit`, or raise `kernel.pid_max`.
collect: Run `cat /proc/loadavg` and `sysctl kernel.pid_max` on each node.
references:
  - https://github.com/kubernetes/website/blob/6fbfd77f3b6d2e56e96a2f6cecef2050d288e381/content/en/docs/concepts/scheduling-eviction/node-pressure-eviction.md
samples:
  fires:
    - - gives: "warn: node-a runs 30000 threads, and its kernel allows 32768"
        node: node-a
        config: other
        text: 0.52 0.58 0.59 3/30000 18021
      - { node: node-a, config: sysctl, text: kernel.pid_max = 32768 }
  quiet:
    - - { node: node-a, config: other, text: 0.52 0.58 0.59 3/30000 18021 }
      - { node: node-a, config: sysctl, text: kernel.pid_max = 4194304 }
