title: A container of {pod} was killed for running out of memory
role: cause
area: workload
per: pod
when:
  any:
    - object:
        kind: Pod
        where:
          - field: status.containerStatuses[].lastState.terminated.reason
            is: OOMKilled
    - object:
        kind: Pod
        where:
          - field: status.containerStatuses[].state.terminated.reason
            is: OOMKilled
    - object:
        kind: Pod
        where:
          - field: status.initContainerStatuses[].lastState.terminated.reason
            is: OOMKilled
    - log:
        contains: container init was OOM-killed
confirmedBy:
  log:
    contains: [Memory cgroup out of memory, container init was OOM-killed]
confidence: likely
asserts: container.killed
explains:
  - condition: container.crashing
    scope: pod
    within: 10m
    because: The container is killed each time it reaches its memory limit.
  - condition: sandbox.failing
    scope: pod
    within: 5m
    because: The limit is too small even for the runtime to start the container.
explanation: >-
  The runtime reports OOMKilled. Nearly always the container reached its own memory limit; it is reported the same way
  when the whole node ran out, which only the kernel's log tells apart.
verify: >-
  Read the limit and `Last State` in `kubectl -n {namespace} describe pod {pod}`. On the node, `journalctl -k | grep -E
  'oom-kill|memory: usage|Killed process'` shows the cgroup, its limit and the process.
fix: >-
  Raise the limit above the program's real peak with `kubectl -n {namespace} set resources deployment/<name> -c
  <container> --limits=memory=<size>`, or make it use less (heap size, workers, caches). If it grows steadily until
  each kill, it leaks, and a higher limit only postpones that.
collect: "The kernel log of the pod's node: `journalctl -k --since=-1d`."
references:
  - https://github.com/kubernetes/kubernetes/issues/114142
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Pod
        metadata:
          name: ledger-0
          namespace: billing
        spec:
          nodeName: node-a
        status:
          containerStatuses:
            - name: ledger
              restartCount: 6
              lastState:
                terminated:
                  reason: OOMKilled
                  exitCode: 137
                  finishedAt: 2024-03-12T10:00:07Z
  quiet:
    - objects: |
        apiVersion: v1
        kind: Pod
        metadata:
          name: ledger-0
          namespace: billing
        spec:
          nodeName: node-a
        status:
          containerStatuses:
            - name: ledger
              restartCount: 6
              lastState:
                terminated:
                  reason: Error
                  exitCode: 137
                  finishedAt: 2024-03-12T10:00:07Z
