title: The kubelet tried to measure a container that was starting or gone
role: harmless
when:
  any:
    - log:
        contains:
          - Failed to process watch event
          - Failed to create existing container
          - Error while processing event
          - Failed to update stats for container
          - failed to collect filesystem stats
          - Unable to fetch pod log stats
          - Unable to fetch container log stats
        excludes: 'no space left|too many open files|temporarily unavailable|cannot allocate|input/output error'
    - log: { contains: [cumulative stats decrease, because of race condition] }
explanation: >-
  The statistics collector follows cgroups and log folders on its own, and often arrives before a container
  exists or after it has gone. One sample is lost and nothing else.
references:
  - https://github.com/kubernetes/kubernetes/issues/120988
  - https://github.com/kubernetes/kubernetes/issues/12533
  - https://github.com/kubernetes/kubernetes/issues/106957
  - https://github.com/kubernetes/kubernetes/issues/95970
samples:
  fires:
    - component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] Failed to process watch event {EventType:0 Name:/kubepods/pod77aa/5d1c WatchSource:0}: task 5d1c not found: not found
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Unable to fetch pod log stats" err="open /var/log/pods/default_web-0_77aa: no such file or directory" pod="default/web-0"
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] failed to collect filesystem stats - rootDiskErr: failed to exec du - fork/exec /usr/bin/nice: resource temporarily unavailable
